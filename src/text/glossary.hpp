#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "play/scene.hpp"
#include "text/message.hpp"

// What the coach's terms mean, and where a sentence uses them.
namespace inarow::text {

struct Term {
  std::string_view id;
  Message name;
  /// How sentences write it, in lower case with `|` between; `*` stands for the rest of a word.
  Message spellings;
  Message meaning;
  /// Rows with `/` between: X and O are stones, x and o ringed ones, `*` is a point to play on
  /// and `!` a forbidden one. Empty if it has none.
  std::string_view diagram;
};

[[nodiscard]] std::span<const Term> glossary();
[[nodiscard]] std::optional<play::Scene> diagram_of(const Term& term);

struct Mention {
  const Term* term = nullptr;
  /// A part of the text.
  std::string_view words;
};

/// In order, and never overlapping: the longest spelling wins.
[[nodiscard]] std::vector<Mention> terms_in(Language language, std::string_view text);

struct Explanation {
  Message subject;
  Message words;
};
/// How each game is played, in a line or two.
[[nodiscard]] std::span<const Explanation> rules_in_brief();

}  // namespace inarow::text
