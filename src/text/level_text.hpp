#pragma once

#include <string>

#include "rules/rule_set.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// A word or two, without the number. A level out of range is named as the nearest one.
[[nodiscard]] std::string level_name(Language language, const RuleSet& rules, int level);

}  // namespace inarow::text
