inarow_library(USES protocol engine)
