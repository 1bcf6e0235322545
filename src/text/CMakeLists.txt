inarow_library(USES base i18n rules records tree collection engine opponents coach play)
