#pragma once

#include <string>
#include <vector>

#include "lab/check/outcome.hpp"
#include "text/message.hpp"

// What to tell a bot's author about each check and each problem.
namespace inarow::app {

/// What a bot does that passes.
[[nodiscard]] text::Message check_title(check::Check check);

struct Diagnosis {
  std::string problem;
  std::vector<std::string> cures;
};
[[nodiscard]] Diagnosis diagnose(text::Language language, check::Check check,
                                 const check::Finding& finding);

}  // namespace inarow::app
