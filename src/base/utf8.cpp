#include "base/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace inarow {
namespace {

/// The length of the first character, or a negative number if it is not valid.
int decode_first(std::string_view text, utf8proc_int32_t& character) {
  return static_cast<int>(utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           static_cast<utf8proc_ssize_t>(text.size()), &character));
}

template <class Mapping>
std::string map_characters(std::string_view text, Mapping mapping) {
  std::string mapped;
  mapped.reserve(text.size());
  while (!text.empty()) append_utf8(mapped, mapping(take_character(text)));
  return mapped;
}

}  // namespace

bool is_valid_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    utf8proc_int32_t character = 0;
    const int length = static_cast<signed char>(bytes[0]) >= 0 ? 1 : decode_first(bytes, character);
    if (length <= 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const int length = decode_first(text, character);
  text.remove_prefix(std::max(length, 1));
  return length > 0 ? static_cast<char32_t>(character) : kReplacementCharacter;
}

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

int display_width(char32_t character) {
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int display_width(std::string_view text) {
  int columns = 0;
  while (!text.empty()) columns += display_width(take_character(text));
  return columns;
}

std::string pad_right(std::string_view text, int columns) {
  return std::string(text).append(std::max(0, columns - display_width(text)), ' ');
}

bool begins_with_letter(std::string_view text) {
  if (text.empty()) return false;
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(take_character(text)));
  return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL;
}

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

std::string lower_case(std::string_view text) {
  return map_characters(text, [](char32_t character) { return lower_case(character); });
}

std::string fold_full_width(std::string_view text) {
  return map_characters(text, [](char32_t character) -> char32_t {
    if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
    if (character == U'\u3000' || character == U'\u00A0' || character == U'\uFEFF') return U' ';
    if (character == U'、') return U',';
    if (character == U'。') return U'.';
    return character;
  });
}

std::string printable(std::string_view text) {
  return map_characters(text, [](char32_t character) -> char32_t {
    if (character == U'\n' || character == U'\r' || character == U'\t') return U' ';
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return control || reorders ? kReplacementCharacter : character;
  });
}

}  // namespace inarow
