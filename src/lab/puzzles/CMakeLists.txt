inarow_library(USES study lab/train)
