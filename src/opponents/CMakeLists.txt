inarow_library(HOT USES engine)
