if(NOT TARGET GTest::gmock)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

add_custom_target(tests)
if(WIN32)
  # These try the whole program or the scripts from a shell. scripts/check-windows.sh stands in.
  list(APPEND INAROW_LEFT_OUT app browser scripts trust)
  # Linked statically, a DLL has a std::cout of its own, which these tests cannot listen to.
  list(APPEND INAROW_LEFT_OUT api)
  # These make no platform call of their own, and the bench signature vouches for the arithmetic.
  list(APPEND INAROW_LEFT_OUT rules tree protocol coach opponents text session front/browser
    front/console engine/exact engine/five engine/general engine/prove)
endif()
if(MINGW AND CMAKE_CROSSCOMPILING)
  # GNU ld takes as long to link these as g++ to compile them, and Debian's g++ cannot call lld.
  list(GET CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES 0 runtime)
  set(CMAKE_CXX_LINK_EXECUTABLE "clang++-16 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread \
    -L${runtime} <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
endif()
inarow_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
if(WIN32)
  return()
endif()

# What the threads preset builds. Its filter in CMakePresets.json picks the tests from these.
add_custom_target(threaded-tests)
add_dependencies(threaded-tests test_engine_five test_play test_session test_front_web test_trust)

# fuzz/run.sh links and runs these. Compiling them here keeps them linted and in step.
file(GLOB fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/*_fuzzer.cpp)
add_library(fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzers})
set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF)
target_include_directories(fuzzers PRIVATE .)
target_link_libraries(fuzzers PRIVATE inarow_text inarow_front_gomocup)
add_dependencies(tests fuzzers)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSRC=${PROJECT_SOURCE_DIR}/src
  -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
