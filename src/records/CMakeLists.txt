inarow_library(HOT USES rules os)
