inarow_library(HOT USES base rules engine opponents)
inarow_embed(inarow_coach puzzles ${PROJECT_SOURCE_DIR}/data/puzzles.txt)
