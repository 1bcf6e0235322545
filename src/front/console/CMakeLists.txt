inarow_library(USES base rules coach play session text)
