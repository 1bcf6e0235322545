#pragma once

#include "front/console/console.hpp"
#include "play/puzzler.hpp"

namespace inarow::console {

/// Sets puzzles line by line until the player leaves. The thinker must answer within update().
void run_puzzles(const Dialogue& dialogue, play::Puzzler& puzzler);

}  // namespace inarow::console
