# Each folder under src/ is one library and each folder under tests/ one test program.

add_compile_options(-Wall -Wextra -Wshadow -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these falsely inside std::string and std::optional when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(INAROW_WERROR)
  add_compile_options(-Werror)
endif()
if(INAROW_SANITIZE)
  add_compile_options(-fsanitize=${INAROW_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${INAROW_SANITIZE})
endif()

# A folder may compile as one unit, so file-local names must differ within it.
set(CMAKE_UNITY_BUILD ${INAROW_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Adds every folder below `root` that has a CMakeLists.txt.
function(inarow_add_folders root)
  file(GLOB lists CONFIGURE_DEPENDS ${root}/*/CMakeLists.txt ${root}/*/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# inarow_library([HOT] [SHARED] USES <folders> LINKS <outside libraries>)
# Declares the calling folder's library: src/front/web becomes inarow_front_web.
# USES is the folder's row in the dependency table, which tests/layers.cmake enforces.
# HOT code is optimised in debug builds too, so that tests can afford to search.
function(inarow_library)
  cmake_parse_arguments(ARG "HOT;SHARED" "" "USES;LINKS" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target inarow_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  set(other_platforms posix windows browser)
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
  list(TRANSFORM ARG_USES REPLACE "/" "_" OUTPUT_VARIABLE used)
  list(TRANSFORM used PREPEND inarow_)
  target_link_libraries(${target} ${scope} ${used} PRIVATE ${ARG_LINKS})
  if(ARG_HOT)
    target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY INAROW_LAYERS "set(uses_${folder} ${ARG_USES})\n")
endfunction()

# inarow_tests(LINKS <libraries>)
# Declares the calling folder's test program. It may run the programs at INAROW_PROGRAM and
# INAROW_BRAIN if it says NEEDS_PROGRAMS, and finds its fixtures under INAROW_FIXTURES.
function(inarow_tests)
  cmake_parse_arguments(ARG "NEEDS_PROGRAMS" "" "LINKS" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target test_${folder})
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${target} PRIVATE ${ARG_LINKS} GTest::gmock GTest::gtest_main)
  # Optimising test bodies costs far more time than it saves.
  target_compile_options(${target} PRIVATE -O0)
  target_compile_definitions(${target} PRIVATE
    INAROW_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  if(ARG_NEEDS_PROGRAMS)
    add_dependencies(${target} inarow pbrain-inarow)
    target_compile_definitions(${target} PRIVATE
      INAROW_PROGRAM="$<TARGET_FILE:inarow>" INAROW_BRAIN="$<TARGET_FILE:pbrain-inarow>")
  endif()
  add_dependencies(tests ${target})
  gtest_discover_tests(${target} TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()
