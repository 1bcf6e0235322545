#include "lab/match/swap2.hpp"

namespace inarow::match {

std::optional<OpeningTurn> read_swap2_turn(OpeningState opening, std::span<const Move> stones) {
  using enum OpeningAction::Kind;
  const Prompt prompt = opening.prompt();
  const bool chooses = prompt.ask == Ask::kChoose;
  if (chooses ? stones.size() > 2 : std::ssize(stones) != prompt.count) return std::nullopt;
  if (chooses && stones.size() == 1) {
    if (stones[0] == kPass || !opening.position().is_legal(stones[0])) return std::nullopt;
    return OpeningTurn{{{kTakeWhite}}, stones[0]};
  }
  OpeningTurn turn;
  if (chooses) turn.actions.push_back({stones.empty() ? kTakeBlack : kAddTwo});
  for (const Move stone : stones) turn.actions.push_back({kPlace, stone});
  for (const OpeningAction& action : turn.actions) {
    if (!opening.apply(action)) return std::nullopt;
  }
  return turn;
}

}  // namespace inarow::match
