inarow_library(USES protocol records coach os LINKS nlohmann_json::nlohmann_json)
