inarow_library(USES os records coach play text)
