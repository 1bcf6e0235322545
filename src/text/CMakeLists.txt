inarow_library(USES base i18n rules records engine opponents coach play)
