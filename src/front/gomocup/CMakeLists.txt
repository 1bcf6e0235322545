inarow_library(USES base rules protocol engine opponents)
