# Needs Node, Chromium and `npm ci`, which test.sh sees to.
add_test(NAME browser COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/suite.js)
set_tests_properties(browser PROPERTIES TIMEOUT 600 PROCESSORS 2
  ENVIRONMENT INAROW=${PROJECT_BINARY_DIR}/inarow)
add_dependencies(tests inarow)
