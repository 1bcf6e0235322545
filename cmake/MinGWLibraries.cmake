# The libraries of scripts/build-windows.sh. It stands in for Libraries.cmake.
find_package(Threads REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/CrossLibraries.cmake)
target_compile_definitions(PkgConfig__utf8proc PUBLIC UTF8PROC_STATIC)

# As a header alone, fmt would be compiled again for every folder.
inarow_from_source(fmt::fmt fmtlib/src format.cc)

add_library(httplib::httplib INTERFACE IMPORTED)
target_include_directories(httplib::httplib INTERFACE ${INAROW_SOURCES}/cpp-httplib)
target_link_libraries(httplib::httplib INTERFACE ws2_32)

if(INAROW_TESTS)
  # Debian's libgtest-dev brings these sources.
  set(root /usr/src/googletest)
  add_library(googletest STATIC EXCLUDE_FROM_ALL ${root}/googletest/src/gtest-all.cc
    ${root}/googletest/src/gtest_main.cc ${root}/googlemock/src/gmock-all.cc)
  target_include_directories(googletest PRIVATE ${root}/googletest ${root}/googlemock)
  target_include_directories(googletest SYSTEM PUBLIC ${root}/googletest/include
    ${root}/googlemock/include)
  target_compile_options(googletest PRIVATE -O0 -w)
  set_target_properties(googletest PROPERTIES UNITY_BUILD ON)
  add_library(GTest::gmock ALIAS googletest)
  add_library(GTest::gtest_main ALIAS googletest)
endif()
