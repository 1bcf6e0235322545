inarow_library(USES base)
