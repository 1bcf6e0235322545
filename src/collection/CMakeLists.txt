inarow_library(HOT USES base os rules records LINKS SQLite::SQLite3 PkgConfig::utf8proc)
