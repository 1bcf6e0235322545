inarow_library(USES os rules records tree coach play text)
