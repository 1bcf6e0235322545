inarow_library(HOT LINKS PkgConfig::utf8proc)
target_link_libraries(inarow_base PUBLIC tl::expected fmt::fmt Threads::Threads)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS INAROW_VERSION="${PROJECT_VERSION}")
