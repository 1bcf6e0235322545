// MinGW's std::filesystem::path gives UTF-8, but in g++ 12 takes a std::string through mbrtowc(),
// which its C library cannot switch to UTF-8. The linker sends those calls here, so that a name
// means the same on every platform.
#ifdef __MINGW32__
#include <cwchar>
#include <utility>

#include "base/utf8.hpp"

/// A character beyond 16 bits takes two calls: the first leaves its last byte for the second.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count,
                                      std::mbstate_t* state) {
  if (bytes == nullptr) return 0;
  if (count == 0) return static_cast<std::size_t>(-2);
  wchar_t unwanted = 0;
  if (unit == nullptr) unit = &unwanted;
  if (state != nullptr && *state != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  std::string_view rest(bytes, count);
  const char32_t character = inarow::take_character(rest);
  const std::size_t taken = count - rest.size();
  if (character <= 0xFFFF || state == nullptr) {
    *unit = static_cast<wchar_t>(character);
    return character == 0 ? 0 : taken;
  }
  *unit = static_cast<wchar_t>(0xD800 + ((character - 0x10000) >> 10));
  *state = 0xDC00 + (character & 0x3FF);
  return taken - 1;
}
#endif
