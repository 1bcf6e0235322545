inarow_library(USES coach)
