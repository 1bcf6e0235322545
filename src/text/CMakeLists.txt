inarow_library(USES play)
