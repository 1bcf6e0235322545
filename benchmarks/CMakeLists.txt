if(EMSCRIPTEN)
  inarow_module(bench bench_module.cpp EXPORTS bench)
  return()
endif()

add_executable(kernel-benchmark EXCLUDE_FROM_ALL kernels.cpp)
target_link_libraries(kernel-benchmark PRIVATE inarow_engine)
if(INAROW_TESTS AND NOT WIN32)
  # Compiling it here keeps it linted and in step.
  add_library(bench_module OBJECT EXCLUDE_FROM_ALL bench_module.cpp)
  target_link_libraries(bench_module PRIVATE inarow_engine)
  add_dependencies(tests kernel-benchmark bench_module)
endif()
