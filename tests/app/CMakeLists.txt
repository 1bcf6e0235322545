inarow_tests(NEEDS_PROGRAMS LINKS inarow_app nlohmann_json::nlohmann_json)
