inarow_library(USES base rules play session text)
