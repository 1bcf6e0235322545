inarow_library(USES base engine coach lab/train)
