inarow_library(USES base os rules records protocol engine opponents engine
  LINKS nlohmann_json::nlohmann_json)
