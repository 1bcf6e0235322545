inarow_library(USES base os rules records engine opponents coach LINKS nlohmann_json::nlohmann_json)
