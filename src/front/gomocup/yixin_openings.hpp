#pragma once

#include <string>
#include <vector>

#include "protocol/command.hpp"
#include "rules/opening.hpp"

// Swap2 and Soosõrv-8 as Yixin-Board speaks them. Every answer is a MESSAGE, since it would play a
// bare point as a move.
namespace inarow::gomocup {

[[nodiscard]] bool is_soosorv_step(protocol::Verb verb);
/// How many stones are on the board at a step of either rule.
[[nodiscard]] std::size_t stones_before(protocol::Verb step);

/// `added` is the answer of opponents::swap2_turn to `given` stones.
[[nodiscard]] std::vector<std::string> swap2_messages(std::size_t given,
                                                      const std::vector<Move>& added);

/// The opening at the prompt that a step asks about. An error is the text of the ERROR reply.
[[nodiscard]] Result<OpeningState, std::string> soosorv_opening(const RuleSet& rules,
                                                                const protocol::Command& step);

struct SoosorvAnswer {
  std::vector<std::string> messages;
  /// What the board holds once they are read, and the engine's colour.
  std::vector<Point> stones;
  Side side = Side::kBlack;
};
/// Of a turn that begins with a choice, only that: the manager asks for the rest as its next step.
[[nodiscard]] SoosorvAnswer soosorv_answer(const OpeningState& opening,
                                           const std::vector<OpeningAction>& turn);

}  // namespace inarow::gomocup
