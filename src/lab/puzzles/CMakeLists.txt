inarow_library(USES base rules engine opponents coach lab/train)
