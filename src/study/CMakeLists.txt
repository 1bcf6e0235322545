inarow_library(HOT USES coach)
