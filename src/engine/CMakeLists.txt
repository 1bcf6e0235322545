inarow_library(HOT USES rules os)
inarow_embed(inarow_engine fitted_tables ${PROJECT_SOURCE_DIR}/data/tables.bin)
