find_package(GTest REQUIRED)
include(GoogleTest)

add_custom_target(tests)
inarow_add_folders(${CMAKE_CURRENT_SOURCE_DIR})

get_property(layers GLOBAL PROPERTY INAROW_LAYERS)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/layer_table.cmake "${layers}")
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSRC=${PROJECT_SOURCE_DIR}/src
  -DTABLE=${CMAKE_CURRENT_BINARY_DIR}/layer_table.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
