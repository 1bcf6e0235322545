inarow_library(USES play text)
