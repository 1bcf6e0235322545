# inarow_embed(<target> <function> <file>)
# Builds a file into the program as `std::string_view inarow::embedded::<function>()`.
if(CMAKE_SCRIPT_MODE_FILE)
  include(${CMAKE_CURRENT_LIST_DIR}/Literal.cmake)
  inarow_literal(${INPUT} literal)
  file(WRITE ${OUTPUT} "#include <string_view>
namespace inarow::embedded {
std::string_view ${FUNCTION}() {
  static const char kBytes[] = ${literal};
  return {kBytes, sizeof kBytes - 1};
}
}
")
  return()
endif()

function(inarow_embed target function file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${output} -DFUNCTION=${function}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
endfunction()
