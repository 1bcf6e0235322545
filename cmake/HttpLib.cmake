# Provides httplib::httplib, however cpp-httplib was installed.

# Debian's pkg-config file has defines that change the size of the library's structs.
pkg_check_modules(cpp_httplib QUIET IMPORTED_TARGET cpp-httplib>=0.11)
if(cpp_httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::cpp_httplib)
  return()
endif()

# Upstream installs only this. It takes each minor version to be incompatible, so none is named.
find_package(httplib CONFIG QUIET)
if(httplib_FOUND AND NOT httplib_VERSION VERSION_LESS 0.11)
  return()
endif()

# A bare httplib.h will do if it is the whole library, and not the half that goes with a binary.
find_file(HTTPLIB_HEADER httplib.h)
if(HTTPLIB_HEADER AND NOT httplib_FOUND)
  file(STRINGS ${HTTPLIB_HEADER} definitions REGEX "^inline Server::Server")
endif()
if(NOT definitions)
  unset(HTTPLIB_HEADER CACHE)
  message(FATAL_ERROR "The browser game needs cpp-httplib 0.11 or later, with its pkg-config file, "
    "with its CMake package, or as the single header httplib.h. Name its place in "
    "CMAKE_PREFIX_PATH, or leave the browser game out with -DINAROW_WEB=OFF.")
endif()
cmake_path(GET HTTPLIB_HEADER PARENT_PATH folder)
add_library(httplib::httplib INTERFACE IMPORTED)
target_include_directories(httplib::httplib INTERFACE ${folder})
