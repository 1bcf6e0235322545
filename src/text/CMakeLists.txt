inarow_library(USES base i18n rules records collection engine opponents coach play)
