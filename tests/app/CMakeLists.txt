inarow_tests(NEEDS_PROGRAMS LINKS inarow_app nlohmann_json::nlohmann_json)
target_compile_definitions(test_app PRIVATE INAROW_ROOT="${PROJECT_SOURCE_DIR}")
