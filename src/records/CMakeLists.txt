inarow_library(HOT USES base os rules)
