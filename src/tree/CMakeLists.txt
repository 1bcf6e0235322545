inarow_library(USES base rules records)
