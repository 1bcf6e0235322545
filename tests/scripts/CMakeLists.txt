inarow_tests()
target_compile_definitions(test_scripts PRIVATE INAROW_ROOT="${PROJECT_SOURCE_DIR}"
  INAROW_CMAKE="${CMAKE_COMMAND}")
