find_package(GTest REQUIRED)
include(GoogleTest)

add_custom_target(tests)
inarow_add_folders(${CMAKE_CURRENT_SOURCE_DIR})

# fuzz/run.sh links and runs these. Compiling them here keeps them linted and in step.
file(GLOB fuzzers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/*_fuzzer.cpp)
add_library(fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzers})
set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF)
target_include_directories(fuzzers PRIVATE .)
target_link_libraries(fuzzers PRIVATE inarow_text inarow_front_gomocup)
add_dependencies(tests fuzzers)

get_property(layers GLOBAL PROPERTY INAROW_LAYERS)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/layer_table.cmake "${layers}")
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSRC=${PROJECT_SOURCE_DIR}/src
  -DTABLE=${CMAKE_CURRENT_BINARY_DIR}/layer_table.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
