inarow_library(USES base os rules records protocol engine opponents play
  LINKS nlohmann_json::nlohmann_json)
