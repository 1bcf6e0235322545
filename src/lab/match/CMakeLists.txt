inarow_library(USES protocol records opponents os LINKS nlohmann_json::nlohmann_json)
