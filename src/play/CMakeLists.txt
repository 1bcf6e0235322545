inarow_library(USES base os rules records tree collection engine opponents coach
  LINKS nlohmann_json::nlohmann_json)
