#pragma once

#include <string>

#include "lab/match/runner.hpp"
#include "text/message.hpp"

// A match in words. Each result ends with a line feed.
namespace inarow::app {

[[nodiscard]] std::string match_heading(text::Language language, const match::Setup& setup);
/// The game that finished last, and the score after it.
[[nodiscard]] std::string match_progress(text::Language language, const match::Setup& setup,
                                         const match::Standing& standing);
[[nodiscard]] std::string match_summary(text::Language language, const match::Setup& setup,
                                        const match::Standing& standing);

}  // namespace inarow::app
