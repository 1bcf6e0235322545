inarow_library(USES play study)
