inarow_library(USES base i18n rules records tree engine opponents coach play)
