inarow_library(USES rules)
