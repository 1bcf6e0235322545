inarow_library(USES base os rules records tree engine opponents coach LINKS nlohmann_json::nlohmann_json)
