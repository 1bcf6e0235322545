inarow_library(USES base os rules records collection opponents coach play text session
  LINKS nlohmann_json::nlohmann_json)
