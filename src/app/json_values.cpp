#include "app/json_values.hpp"

#include <cmath>

#include "records/sgf.hpp"
#include "rules/notation.hpp"

namespace inarow::app {

std::string_view json_outcome(engine::Verdict verdict) {
  switch (verdict) {
    case engine::Verdict::kWin: return "win";
    case engine::Verdict::kLoss: return "loss";
    case engine::Verdict::kDraw: return "draw";
    case engine::Verdict::kUnknown: break;
  }
  return "unknown";
}

std::string_view json_side(Side side) { return side == Side::kBlack ? "black" : "white"; }

std::vector<std::string> json_moves(const RuleSet& rules, std::span<const Move> moves) {
  std::vector<std::string> names;
  for (const Move move : moves) names.push_back(move_name(rules, move));
  return names;
}

double json_number(double value) { return std::round(value * 10'000) / 10'000; }

nlohmann::ordered_json json_puzzle(const coach::Puzzle& puzzle) {
  const Position& position = puzzle.position;
  const RuleSet& rules = position.rules();
  std::array<std::vector<Point>, 2> stones;
  for (const Stone& stone : position.stones()) stones[index_of(stone.side)].push_back(stone.point);
  return {{"id", puzzle.id()},
          {"game", game_name(rules)},
          {"width", rules.width()},
          {"height", rules.height()},
          {"k", rules.k()},
          {"black", json_moves(rules, stones[index_of(Side::kBlack)])},
          {"white", json_moves(rules, stones[index_of(Side::kWhite)])},
          {"to_move", json_side(position.to_move())},
          {"sgf", records::write_sgf(records::Record::of(position))},
          {"kind", puzzle_kind_name(puzzle.kind)},
          {"win_in", puzzle.is_win() ? nlohmann::ordered_json(puzzle.moves()) : nullptr},
          {"solution", json_moves(rules, puzzle.solution)}};
}

}  // namespace inarow::app
