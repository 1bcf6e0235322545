# inarow_catalogues(<target> <folder>)
# Builds the folder's PO files into the target as `inarow::i18n::built_in_catalogues()`.
# Only CMake and the build machine's msgfmt run, so it works when cross-compiling too.
if(CMAKE_SCRIPT_MODE_FILE)
  cmake_minimum_required(VERSION 3.25)
  include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/Literal.cmake)
  set(rows)
  foreach(po IN LISTS FILES)
    cmake_path(GET po STEM LAST_ONLY name)
    if(NOT name MATCHES "^[a-z][a-z][a-z]?([-_][A-Za-z0-9]+)*$" OR name STREQUAL "en")
      message(FATAL_ERROR "${po}: name it for a language other than en, such as ja or zh-TW")
    endif()
    string(REPLACE "_" "-" code ${name})
    set(mo ${OUTPUT}.mo)
    execute_process(COMMAND ${MSGFMT} --check --no-hash --endianness=little -o ${mo} ${po}
      RESULT_VARIABLE failed ERROR_VARIABLE complaints)
    if(failed)
      message(NOTICE "${complaints}")
      message(FATAL_ERROR "${po} has errors")
    endif()
    file(STRINGS ${mo} header REGEX "^(Content-Type|Plural-Forms):")
    if(NOT header MATCHES "charset=[Uu][Tt][Ff]-8")
      message(FATAL_ERROR "${po} must be in UTF-8: msgconv --to-code=UTF-8 converts it")
    endif()
    # The rule is a C expression, which msgfmt has checked, so the compiler can take it as it is.
    set(rule "n != 1")
    if(header MATCHES "plural=([-+*/%<>=!&|?:() n0-9]+)")
      set(rule "${CMAKE_MATCH_1}")
    endif()
    file(SIZE ${mo} size)
    inarow_literal(${mo} literal)
    string(APPEND rows "    {\"${code}\", {${literal}, ${size}},
     [](std::uint64_t n) -> std::uint64_t { return ${rule}; }},\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"i18n/catalogue.hpp\"
namespace inarow::i18n {
std::span<const Catalogue> built_in_catalogues() {
  static constexpr Catalogue kAll[] = {
${rows}  };
  return kAll;
}
}
")
  return()
endif()

find_program(INAROW_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The target's property INAROW_LANGUAGES lists their codes.
function(inarow_catalogues target folder)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/[^.]*.po)
  list(TRANSFORM names REPLACE "\\.po$" "")
  list(SORT names)
  list(TRANSFORM names REPLACE "_" "-" OUTPUT_VARIABLE codes)
  set_property(TARGET ${target} PROPERTY INAROW_LANGUAGES ${codes})
  list(TRANSFORM names REPLACE ".+" "${folder}/\\0.po" OUTPUT_VARIABLE files)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/catalogues.cpp)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  add_custom_command(OUTPUT ${output} DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${output} -DMSGFMT=${INAROW_MSGFMT}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  # Plural rules are written without the parentheses that compilers like to see.
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
endfunction()
