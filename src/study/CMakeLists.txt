inarow_library(HOT USES coach)
inarow_embed(inarow_study puzzles ${PROJECT_SOURCE_DIR}/data/puzzles.txt)
