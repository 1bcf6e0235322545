inarow_library(HOT USES base os rules LINKS hwy::hwy)
set_source_files_properties(eval/kernel_vector.cpp eval/kernel_avx512.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
inarow_embed(inarow_engine fitted_tables ${PROJECT_SOURCE_DIR}/data/tables.bin)
inarow_embed(inarow_engine trained_network ${PROJECT_SOURCE_DIR}/data/network.bin)
