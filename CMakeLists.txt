cmake_minimum_required(VERSION 3.25)
project(inarow VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Tic-tac-toe, gomoku and renju, with a coach and a strong engine")

option(INAROW_TERMINAL "Build the full-screen game, which needs ncurses" ON)
option(INAROW_WEB "Build the server of the browser game, which needs cpp-httplib" ON)
option(INAROW_UNITY "Compile each folder as one unit, which is several times faster" ON)
option(INAROW_TESTS "Configure the tests; they are built only by the target `tests`" OFF)
option(INAROW_WERROR "Treat warnings as errors" OFF)
set(INAROW_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The installed library is shared, and shows only what include/inarow declares.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# The folder under src/os/ that implements that folder's headers.
if(EMSCRIPTEN)
  set(INAROW_PLATFORM browser)
elseif(WIN32)
  set(INAROW_PLATFORM windows)
else()
  set(INAROW_PLATFORM posix)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)

include(cmake/Folders.cmake)
include(cmake/Embed.cmake)

inarow_add_folders(src)
add_subdirectory(packaging)
if(INAROW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(benchmarks)
