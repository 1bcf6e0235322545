inarow_library(USES base rules play text)
