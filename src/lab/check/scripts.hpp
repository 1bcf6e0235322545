#pragma once

#include "lab/check/trial.hpp"

namespace inarow::check {

/// What one check says to a bot, and expects of it.
struct Script {
  Check check;
  /// As the report spells it, such as `nearly-full`.
  std::string_view name;
  void (*run)(Trial&);
};

[[nodiscard]] const Script& script_of(Check check);

}  // namespace inarow::check
