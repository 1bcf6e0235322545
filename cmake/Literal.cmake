# inarow_literal(<file> <result>)
# The file's bytes as a C++ string literal, which compiles many times faster than a list of numbers.
function(inarow_literal file result)
  file(READ ${file} hex HEX)
  # In pieces, since MSVC limits the length of each.
  string(REPEAT . 2000 piece)
  string(REGEX REPLACE "(${piece})" "\\1\"\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
  set(${result} "\"${bytes}\"" PARENT_SCOPE)
endfunction()
