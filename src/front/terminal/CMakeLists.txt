if(WIN32)
  set(other_screen curses_screen.cpp)
else()
  set(other_screen console_screen.cpp)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  set(curses PkgConfig::ncursesw)
endif()
inarow_library(WITHOUT ${other_screen} USES base os rules opponents play session text
  LINKS ${curses})
# The macros of curses stay out of the other files.
set_property(SOURCE curses_screen.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
