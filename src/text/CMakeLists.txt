inarow_library(USES play coach)
