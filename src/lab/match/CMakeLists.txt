inarow_library(USES base os rules records protocol engine opponents
  LINKS nlohmann_json::nlohmann_json)
