#pragma once

#include <stop_token>
#include <vector>

#include "base/random.hpp"
#include "opponents/opponent.hpp"
#include "rules/opening.hpp"

namespace inarow::opponents {

/// The computer's whole turn in an opening that is not done: what the player who is asked does,
/// until the other is asked or the opening is done. The ordinary move after that is choose_move's.
///
/// The actions are legal, however early it is stopped, and take under five seconds. The same seed
/// and nodes give the same ones, unless the machine is too slow for the nodes.
[[nodiscard]] std::vector<OpeningAction> opening_turn(engine::Engine& engine,
                                                      const OpeningState& opening,
                                                      const Opponent& opponent,
                                                      const std::stop_token& stop = {});

/// The same for a player who picks evenly among all that each prompt allows.
[[nodiscard]] std::vector<OpeningAction> random_opening_turn(OpeningState opening, Random& random);

}  // namespace inarow::opponents
