#include "front/browser/wire.hpp"

namespace inarow::browser::wire {
namespace {

struct History {
  RuleSet rules;
  std::vector<Stone> set_up;
  Side first;
  std::vector<Move> moves;
};

struct OpeningHistory {
  OpeningRule rule;
  RuleSet rules;
  std::vector<OpeningAction> actions;
};

}  // namespace

void Codec<Position>::put(std::string& bytes, const Position& position) {
  Position start = position;
  while (!start.moves().empty()) start.undo();
  wire::put(bytes, History{start.rules(), start.stones(), start.to_move(), position.moves()});
}

Position Codec<Position>::take(std::string_view& bytes) {
  const auto history = wire::take<History>(bytes);
  Position position = Position::set_up(history.rules, history.set_up, history.first).value();
  for (const Move move : history.moves) {
    if (!position.play_allowing_foul(move)) throw std::out_of_range("a move that cannot be played");
  }
  return position;
}

void Codec<OpeningState>::put(std::string& bytes, const OpeningState& opening) {
  wire::put(bytes, OpeningHistory{opening.rule(), opening.position().rules(), opening.actions()});
}

OpeningState Codec<OpeningState>::take(std::string_view& bytes) {
  const auto history = wire::take<OpeningHistory>(bytes);
  OpeningState opening(history.rule, history.rules);
  for (const OpeningAction& action : history.actions) {
    if (!opening.apply(action)) throw std::out_of_range("an action that the opening refuses");
  }
  return opening;
}

}  // namespace inarow::browser::wire
