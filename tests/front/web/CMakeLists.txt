inarow_tests(LINKS inarow_front_web nlohmann_json::nlohmann_json)
