inarow_library(HOT USES base rules engine)
# Lets the compiler use vector instructions for sums of real numbers.
if(NOT MSVC)
  target_compile_options(inarow_lab_train PUBLIC -fopenmp-simd
    PRIVATE -fno-trapping-math -fno-math-errno)
endif()
if(INAROW_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The sanitizers' checks keep those loops from being vectorised.
  target_compile_options(inarow_lab_train PUBLIC -Wno-pass-failed)
endif()
