#pragma once

#include <vector>

#include "opponents/opponent.hpp"

namespace inarow::opponents {

/// The equally likely moves of a tic-tac-toe level, from 1 to 5, in a game that is not over.
[[nodiscard]] std::vector<Choice> tictactoe_choices(const Position& position, int level);

}  // namespace inarow::opponents
