inarow_library(USES study records os LINKS nlohmann_json::nlohmann_json)
