#pragma once

#include <string>
#include <string_view>

namespace inarow {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

[[nodiscard]] bool is_valid_utf8(std::string_view bytes);
/// Removes the first character from non-empty `text`. A bad byte reads as kReplacementCharacter.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

/// Terminal columns, whatever the locale.
[[nodiscard]] int display_width(char32_t character);
[[nodiscard]] int display_width(std::string_view text);
/// With spaces added to fill `columns`.
[[nodiscard]] std::string pad_right(std::string_view text, int columns);

/// In an alphabet with capitals, whose words have spaces between them; not in Chinese or Japanese.
[[nodiscard]] bool begins_with_letter(std::string_view text);
[[nodiscard]] char32_t lower_case(char32_t character);
[[nodiscard]] std::string lower_case(std::string_view text);
/// Turns what a Chinese input method types (２，Ｂ、（）。 and its space) into the ASCII it means.
[[nodiscard]] std::string fold_full_width(std::string_view text);
/// One line that is safe to show: valid UTF-8, with no control or direction-changing characters.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace inarow
