#pragma once

#include <string>
#include <vector>

#include "engine/analysis.hpp"
#include "rules/rule_set.hpp"

namespace inarow::gomocup {

/// A `MESSAGE depth ...` for each line of `analysis`. With `rows_first` the manager's x is the row,
/// and points are named as it shows them.
[[nodiscard]] std::vector<std::string> report_search(const RuleSet& rules,
                                                     const engine::Analysis& analysis,
                                                     bool rows_first);

}  // namespace inarow::gomocup
