inarow_library(USES coach records os LINKS nlohmann_json::nlohmann_json)
