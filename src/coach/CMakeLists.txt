inarow_library(HOT USES base rules records engine opponents)
inarow_embed(inarow_coach puzzles ${PROJECT_SOURCE_DIR}/data/puzzles.txt)
inarow_embed(inarow_coach lessons ${PROJECT_SOURCE_DIR}/data/lessons.txt)
