inarow_library(USES coach lab/train)
