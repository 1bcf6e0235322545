inarow_library(HOT USES base os rules LINKS ZLIB::ZLIB pugixml::pugixml PkgConfig::uchardet)
