#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace inarow::os {

struct Converted {
  std::string text;
  /// How many places were not valid in the charset. Each became a replacement character.
  std::size_t faults = 0;
};

/// Converts to UTF-8. Empty if the system knows no charset of that name.
[[nodiscard]] std::optional<Converted> convert_to_utf8(std::string_view bytes,
                                                       const std::string& charset);
/// The reverse. Empty too if the charset lacks a character of the text.
[[nodiscard]] std::optional<std::string> convert_from_utf8(std::string_view text,
                                                           const std::string& charset);

}  // namespace inarow::os
