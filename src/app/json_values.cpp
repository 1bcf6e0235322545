#include "app/json_values.hpp"

#include <cmath>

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

}  // namespace inarow::app
