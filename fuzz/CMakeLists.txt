# The libFuzzer targets, built with Clang by fuzz/run.sh. NAME_fuzzer.cpp becomes fuzz_NAME.
cmake_minimum_required(VERSION 3.25)
project(inarow_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS
  -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)
add_subdirectory(.. inarow EXCLUDE_FROM_ALL)

function(inarow_fuzzer name)
  add_executable(fuzz_${name} ${name}_fuzzer.cpp)
  target_include_directories(fuzz_${name} PRIVATE ../tests)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

foreach(reader sgf psq lib rif pasted)
  inarow_fuzzer(${reader} inarow_records inarow_text)
endforeach()
inarow_fuzzer(protocol inarow_front_gomocup)
