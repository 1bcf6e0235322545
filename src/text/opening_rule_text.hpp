#pragma once

#include <string>

#include "play/command_error.hpp"
#include "text/message.hpp"

// Words for the opening rules and their steps. None ends with a full stop.
namespace inarow::text {

/// "Free", "Swap2" or "Taraguchi-10".
[[nodiscard]] std::string opening_title(Language language, OpeningRule rule);
/// One line on how it goes and which game it is for.
[[nodiscard]] std::string opening_about(Language language, OpeningRule rule);
/// What the player to act is asked for; empty once the opening is done.
[[nodiscard]] std::string prompt_text(Language language, const OpeningState& opening);
/// The rule, with the swaps and offers so far; empty in a free opening.
[[nodiscard]] std::string opening_summary(Language language, const OpeningState& opening);
/// Of a kBreaksOpening. `point` is spelt as the user knows it.
[[nodiscard]] std::string opening_refusal(Language language, const RuleSet& rules,
                                          const play::CommandError& error, std::string_view point);

}  // namespace inarow::text
