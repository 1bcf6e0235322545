#pragma once

#include <vector>

#include "lab/match/runner.hpp"

namespace inarow::match {

/// One entrant's results in a round robin.
struct Standing {
  int entrant = 0;
  /// From 1. Entrants with the same score share one.
  int rank = 1;
  Results results;
  /// The ratings average 0.
  double elo = 0;
  /// Half the width of the 95% interval.
  double margin = 0;
};

/// The best score first. The ratings are those under which all the results together are likeliest.
[[nodiscard]] std::vector<Standing> standings(const Setup& setup, const Scoreboard& scoreboard);

}  // namespace inarow::match
