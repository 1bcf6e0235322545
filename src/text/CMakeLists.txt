inarow_library(USES base rules records engine opponents coach play)
