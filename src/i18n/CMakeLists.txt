include(Catalogues.cmake)
inarow_library(HOT)
inarow_catalogues(inarow_i18n ${PROJECT_SOURCE_DIR}/po)
