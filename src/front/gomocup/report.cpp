#include "front/gomocup/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/notation.hpp"

namespace inarow::gomocup {
namespace {

std::string name_line(const RuleSet& rules, std::vector<Move> moves, bool rows_first) {
  constexpr std::size_t kMostMovesShown = 24;
  moves.resize(std::min(moves.size(), kMostMovesShown));
  if (!rows_first) return move_names(rules, moves);
  for (Move& move : moves) std::swap(move.x, move.y);
  return move_names(RuleSet::make(rules.rule(), rules.height(), rules.width(), rules.k()).value(),
                    moves);
}

std::string name_forced_result(const engine::Line& line) {
  switch (line.verdict) {
    case engine::Verdict::kWin: return fmt::format(" win {}", line.plies);
    case engine::Verdict::kLoss: return fmt::format(" loss {}", line.plies);
    case engine::Verdict::kDraw: return " draw";
    default: return "";
  }
}

}  // namespace

std::vector<std::string> report_search(const RuleSet& rules, const engine::Analysis& analysis,
                                       bool rows_first) {
  const double speed = static_cast<double>(analysis.nodes) / std::max(analysis.seconds, 1e-6);
  std::vector<std::string> messages;
  for (const engine::Line& line : analysis.lines) {
    const auto rank = analysis.lines.size() > 1 ? fmt::format(" rank {}", messages.size() + 1) : "";
    messages.push_back(fmt::format(
        "MESSAGE depth {}{} nodes {} nps {:.0f} time {:.0f} winrate {:.3f}{} line {}",
        analysis.depth, rank, analysis.nodes, speed, analysis.seconds * 1000, line.win_rate,
        name_forced_result(line), name_line(rules, line.moves, rows_first)));
  }
  return messages;
}

}  // namespace inarow::gomocup
