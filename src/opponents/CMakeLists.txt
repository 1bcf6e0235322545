inarow_library(HOT USES base rules engine)
