#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/rule_set.hpp"
#include "text/message.hpp"

// Makes sense of a line from Console::ask.
namespace inarow::console {

enum class Slip { kEmpty, kLetters, kHugeNumber, kNotTwoNumbers };

struct TypedPoint {
  /// It may lie off the board.
  Point point;
  /// In the notation that the player used: `b2` or `(2, 2)`.
  std::string name;
};

[[nodiscard]] Result<TypedPoint, Slip> parse_point(const RuleSet& rules, std::string_view line);

/// Whether `line` is this word in any language, whichever is in use.
[[nodiscard]] bool is_word(std::string_view line, const text::Message& word);
/// What follows the word, if `line` begins with it in any language.
[[nodiscard]] std::optional<std::string_view> after_word(std::string_view line,
                                                         const text::Message& word);

inline constexpr text::Message kHelpWord = tr("help");
inline constexpr text::Message kQuitWord = tr("quit");

}  // namespace inarow::console
