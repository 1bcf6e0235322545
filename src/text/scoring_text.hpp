#pragma once

#include <string>

#include "opponents/opponent.hpp"
#include "opponents/scoring.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// "open three", in lower case and without an article. It counts the real stones: with three in a
/// row to win, Shape::kFour is a "two".
[[nodiscard]] std::string shape_name(Language language, const RuleSet& rules,
                                     opponents::Shape shape);
/// "an open three", for that shape, a four or an open four.
[[nodiscard]] std::string a_threat(Language language, const RuleSet& rules, opponents::Shape shape);

/// Why it chose its tic-tac-toe move: "The computer blocks your line". Empty for kNone.
[[nodiscard]] std::string idea_sentence(Language language, opponents::Idea idea);

}  // namespace inarow::text
