#pragma once

#include <span>
#include <string>

#include "lab/check/outcome.hpp"
#include "text/message.hpp"

// A bot's checks in words and in JSON. Each result ends with a line feed.
namespace inarow::app {

/// A failure always comes with its transcript. Empty for a check that was skipped.
[[nodiscard]] std::string check_lines(text::Language language, const check::Outcome& outcome,
                                      bool with_transcript);
[[nodiscard]] std::string check_summary(text::Language language,
                                        std::span<const check::Outcome> outcomes);
[[nodiscard]] std::string check_json(text::Language language,
                                     std::span<const check::Outcome> outcomes);

}  // namespace inarow::app
