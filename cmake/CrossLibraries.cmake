# The libraries of a build for another system, for which Debian has no binaries.

# The system's header-only libraries, linked into a folder that has none of its other headers.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h tl/expected.hpp nlohmann/json.hpp hwy/highway.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_ROOT ${header} PATHS /usr/include /usr/local/include REQUIRED
    NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${folder}_ROOT}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(target tl::expected nlohmann_json::nlohmann_json hwy::hwy)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

set(INAROW_SOURCES $ENV{INAROW_SOURCES} CACHE PATH "Holds the sources of the other libraries")
enable_language(C)

# inarow_from_source(<target> <folder in INAROW_SOURCES> <patterns of its sources>)
function(inarow_from_source target folder)
  string(MAKE_C_IDENTIFIER ${target} name)
  list(TRANSFORM ARGN PREPEND ${INAROW_SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${INAROW_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -w)
  add_library(${target} ALIAS ${name})
endfunction()

inarow_from_source(PkgConfig::utf8proc utf8proc utf8proc.c)
inarow_from_source(PkgConfig::uchardet uchardet/src *.cpp LangModels/*.cpp)
inarow_from_source(pugixml::pugixml pugixml/src pugixml.cpp)
inarow_from_source(ZLIB::ZLIB zlib adler32.c crc32.c inf*.c zutil.c)
include(${CMAKE_CURRENT_LIST_DIR}/CrossSQLite.cmake)
