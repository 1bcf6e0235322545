#pragma once

#include <string>

#include "lab/match/runner.hpp"
#include "text/message.hpp"

// A match in words. Each result ends with a line feed.
namespace inarow::app {

[[nodiscard]] std::string match_heading(text::Language language, const match::Setup& setup);
/// The game that finished last, and the score after it.
[[nodiscard]] std::string match_progress(text::Language language, const match::Setup& setup,
                                         const match::Scoreboard& scoreboard);
/// The Elo difference and the counts behind it; empty before the first pair.
[[nodiscard]] std::string match_pair_lines(text::Language language, const match::PairCounts& pairs);
[[nodiscard]] std::string match_summary(text::Language language, const match::Setup& setup,
                                        const match::Scoreboard& scoreboard);

}  // namespace inarow::app
