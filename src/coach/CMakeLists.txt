inarow_library(HOT USES base os rules engine opponents)
inarow_embed(inarow_coach puzzles ${PROJECT_SOURCE_DIR}/data/puzzles.txt)
