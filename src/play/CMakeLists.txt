inarow_library(USES base os rules records collection engine opponents coach
  LINKS nlohmann_json::nlohmann_json)
