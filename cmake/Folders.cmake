# Each folder under src/ is one library and each folder under tests/ one test program.

if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wshadow -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these falsely inside std::string and std::optional when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${INAROW_WERROR})
if(INAROW_SANITIZE)
  add_compile_options(-fsanitize=${INAROW_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${INAROW_SANITIZE})
endif()

# A folder may compile as one unit, so file-local names must differ within it.
set(CMAKE_UNITY_BUILD ${INAROW_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Without unity, most of the time would go on reading the same library headers for every file.
# None of ours is among these, so each file must still include what it needs of the project.
function(inarow_precompile target)
  if(INAROW_UNITY)
    return()
  endif()
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
    <memory> <optional> <span> <stop_token> <string> <variant> <vector> ${ARGN})
endfunction()

# Adds every folder below `root` that has a CMakeLists.txt, but for those in INAROW_LEFT_OUT.
function(inarow_add_folders root)
  file(GLOB lists CONFIGURE_DEPENDS ${root}/*/CMakeLists.txt ${root}/*/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    file(RELATIVE_PATH name ${root} ${folder})
    if(NOT name IN_LIST INAROW_LEFT_OUT)
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()

# inarow_library([HOT] [SHARED] USES <folders> LINKS <outside libraries> WITHOUT <sources>)
# Declares the calling folder's library: src/front/web becomes inarow_front_web.
# USES names exactly the folders that it includes directly, which tests/layers.cmake enforces.
# HOT code is optimised fully, and in debug builds too, so that tests can afford to search. The
# presets optimise the rest lightly, which shortens the first build.
function(inarow_library)
  cmake_parse_arguments(ARG "HOT;SHARED" "" "USES;LINKS;WITHOUT" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target inarow_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  list(TRANSFORM ARG_WITHOUT PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  list(REMOVE_ITEM sources ${ARG_WITHOUT})
  set(other_platforms posix windows browser libc)
  list(REMOVE_ITEM other_platforms ${INAROW_PLATFORM})
  foreach(platform IN LISTS other_platforms)
    list(FILTER sources EXCLUDE REGEX "/src/os/${platform}/[^/]+$")
  endforeach()
  if(ARG_SHARED)
    add_library(${target} SHARED ${sources})
    set(scope PRIVATE)
  else()
    add_library(${target} STATIC ${sources})
    set(scope PUBLIC)
  endif()
  target_include_directories(${target} ${scope} ${PROJECT_SOURCE_DIR}/src)
  list(REMOVE_ITEM ARG_USES ${INAROW_LEFT_OUT})
  list(TRANSFORM ARG_USES REPLACE "/" "_" OUTPUT_VARIABLE used)
  list(TRANSFORM used PREPEND inarow_)
  target_link_libraries(${target} ${scope} ${used} PRIVATE ${ARG_LINKS})
  if(ARG_HOT AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
  endif()
  if(nlohmann_json::nlohmann_json IN_LIST ARG_LINKS)
    set(json <nlohmann/json.hpp>)
  endif()
  inarow_precompile(${target} ${json})
endfunction()

# inarow_tests(LINKS <libraries>)
# Declares the calling folder's test program. It may run the programs at INAROW_PROGRAM and
# INAROW_BRAIN if it says NEEDS_PROGRAMS, and finds its fixtures under INAROW_FIXTURES.
# Tests in a subfolder posix/ or windows/ are for that platform, and so are those that use a shell.
function(inarow_tests)
  cmake_parse_arguments(ARG "NEEDS_PROGRAMS" "" "LINKS" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target test_${folder})
  list(TRANSFORM INAROW_PLATFORM APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp ${patterns})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} uses_shell REGEX "^#include \"support/shell.hpp\"")
    if(WIN32 AND uses_shell)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  if(NOT sources)
    return()
  endif()
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE ${ARG_LINKS} GTest::gmock GTest::gtest_main)
  # Optimising test bodies costs far more time than it saves.
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  target_compile_definitions(${target} PRIVATE
    INAROW_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  if(ARG_NEEDS_PROGRAMS)
    add_dependencies(${target} inarow pbrain-inarow)
    target_compile_definitions(${target} PRIVATE
      INAROW_PROGRAM="$<TARGET_FILE:inarow>" INAROW_BRAIN="$<TARGET_FILE:pbrain-inarow>")
  endif()
  inarow_precompile(${target} <gmock/gmock.h>)
  add_dependencies(tests ${target})
  if(CMAKE_CROSSCOMPILING)
    # Wine takes longer to start a program than most tests take to run.
    add_test(NAME ${folder} COMMAND ${target} --gtest_brief=1)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 600)
  else()
    gtest_discover_tests(${target} TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST
      DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
  endif()
endfunction()
