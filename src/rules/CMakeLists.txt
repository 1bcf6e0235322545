inarow_library(HOT USES base)
