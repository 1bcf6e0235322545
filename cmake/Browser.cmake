# The build for a browser, which scripts/build-site.sh runs. It stands in for Libraries.cmake.

# Everything is compiled once, fit for threads, and linked both with them and without.
# -fexperimental-library brings std::stop_token.
add_compile_options(-pthread -msimd128 -fwasm-exceptions -fexperimental-library)
# At -O2 the link would run wasm-opt with options that conda-forge's copy lacks, so we run it.
add_link_options(-O1 -fwasm-exceptions -fexperimental-library)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
  OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(WASM_OPT wasm-opt HINTS ${binaryen}/bin REQUIRED)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_library(Threads::Threads INTERFACE IMPORTED)

include(${CMAKE_CURRENT_LIST_DIR}/CrossLibraries.cmake)
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# inarow_module(<name> <source> [THREADS] EXPORTS <functions, less their prefix inarow_>)
# Leaves <name>.wasm and its loader <name>.js, which defines createProgram().
function(inarow_module name source)
  cmake_parse_arguments(ARG "THREADS" "" "EXPORTS" ${ARGN})
  list(TRANSFORM ARG_EXPORTS PREPEND _inarow_)
  list(JOIN ARG_EXPORTS , exports)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE inarow_front_browser)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_link_options(${name} PRIVATE --no-entry -sEXPORTED_FUNCTIONS=${exports} -sMODULARIZE
    -sEXPORT_NAME=createProgram -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sASSERTIONS=0
    -sAUTO_NATIVE_LIBRARIES=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sMAXIMUM_MEMORY=512MB)
  set(features simd threads exception-handling bulk-memory sign-ext nontrapping-float-to-int
    mutable-globals multivalue reference-types)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET ${name} POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${WASM_OPT} -O2 --low-memory-unused ${features} ${name}.wasm -o ${name}.wasm)
  if(ARG_THREADS)
    # A thread cannot start while its parent is busy, so the helpers wait ready in a pool.
    target_link_options(${name} PRIVATE -pthread -sPTHREAD_POOL_SIZE=Module.helpers
      -sDEFAULT_PTHREAD_STACK_SIZE=4MB -Wno-pthreads-mem-growth)
  endif()
endfunction()
