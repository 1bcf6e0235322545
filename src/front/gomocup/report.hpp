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

/// The `INFO` lines from which Yixin-Board draws a win rate on the first move of each line.
[[nodiscard]] std::vector<std::string> report_win_rates(const engine::Analysis& analysis);
/// The win rate that goes with a number of `INFO EVAL`.
[[nodiscard]] double win_rate_of_eval(int eval);

}  // namespace inarow::gomocup
