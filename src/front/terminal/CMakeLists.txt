pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
inarow_library(USES base os rules opponents play session text LINKS PkgConfig::ncursesw)
# The macros of curses stay out of the other files.
set_property(SOURCE screen.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
