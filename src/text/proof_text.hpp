#pragma once

#include <string>

#include "coach/defend.hpp"
#include "engine/prove/proof.hpp"
#include "text/message.hpp"

// The solver's words. Unless said otherwise each function gives whole sentences on one line.
namespace inarow::text {

/// "Black wins by continuous fours (VCF), within 7 moves."
[[nodiscard]] std::string describe(Language language, const Position& position,
                                   const engine::prove::Proof& proof);
/// `proof` is of the position after a pass by `passer`.
[[nodiscard]] std::string threat_sentence(Language language, const RuleSet& rules, Side passer,
                                          const engine::prove::Proof& proof);
/// What the player may do next, in a position reached along a proof.
[[nodiscard]] std::string defence_prompt(Language language, const Position& position, Side winner);

/// "Loses in 3" or "Not refuted", without a full stop.
[[nodiscard]] std::string describe(Language language, const coach::PointVerdict& point);
/// How many moves lose, and which do not if they are few.
[[nodiscard]] std::string describe(Language language, const Position& position,
                                   const coach::Defences& defences);
/// That sentence, and the moves grouped by verdict. Each row ends with a line feed.
[[nodiscard]] std::string defence_table(Language language, const Position& position,
                                        const coach::Defences& defences);

}  // namespace inarow::text
