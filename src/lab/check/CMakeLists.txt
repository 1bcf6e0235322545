# It runs engines as a match does, so it goes wherever that is left out.
if("lab/match" IN_LIST INAROW_LEFT_OUT)
  return()
endif()
inarow_library(USES base os rules protocol lab/match)
