#include "front/gomocup/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/fields.hpp"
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

/// A move that no search chose has no win rate to report.
std::string name_prospects(const engine::Analysis& analysis, const engine::Line& line) {
  std::string rate = fmt::format(" winrate {:.3f}", line.win_rate);
  switch (line.verdict) {
    case engine::Verdict::kWin: return fmt::format("{} win {}", rate, line.plies);
    case engine::Verdict::kLoss: return fmt::format("{} loss {}", rate, line.plies);
    case engine::Verdict::kDraw: return rate + " draw";
    default: return analysis.nodes > 0 ? rate : "";
  }
}

/// `INFO EVAL` counts log-odds in this many parts.
constexpr double kEvalScale = 200;

std::string eval_of(const engine::Line& line) {
  if (line.verdict == engine::Verdict::kWin) return fmt::format("+M{}", line.plies);
  if (line.verdict == engine::Verdict::kLoss) return fmt::format("-M{}", line.plies);
  const double rate = std::clamp(line.win_rate, 1e-6, 1 - 1e-6);
  return std::to_string(std::lround(kEvalScale * std::log(rate / (1 - rate))));
}

}  // namespace

std::vector<std::string> report_win_rates(const engine::Analysis& analysis) {
  std::vector<std::string> lines;
  for (int rank = 0; const engine::Line& line : analysis.lines) {
    std::vector<Move> moves = line.moves;
    moves.erase(std::ranges::find(moves, kPass), moves.end());
    if (moves.empty() || (analysis.nodes == 0 && line.verdict == engine::Verdict::kUnknown)) break;
    lines.insert(
        lines.end(),
        {fmt::format("INFO PV {}", rank++), fmt::format("INFO NUMPV {}", analysis.lines.size()),
         fmt::format("INFO DEPTH {}", analysis.depth), "INFO EVAL " + eval_of(line),
         fmt::format("INFO WINRATE {:.4f}", line.win_rate),
         "INFO BESTLINE " + protocol::write_points(moves), "INFO PV DONE"});
  }
  return lines;
}

double win_rate_of_eval(int eval) { return 1 / (1 + std::exp(eval / -kEvalScale)); }

std::vector<std::string> report_search(const RuleSet& rules, const engine::Analysis& analysis,
                                       bool rows_first) {
  const double speed = static_cast<double>(analysis.nodes) / std::max(analysis.seconds, 1e-6);
  std::vector<std::string> messages;
  for (const engine::Line& line : analysis.lines) {
    const auto rank = analysis.lines.size() > 1 ? fmt::format(" rank {}", messages.size() + 1) : "";
    messages.push_back(fmt::format("MESSAGE depth {}{} nodes {} nps {:.0f} time {:.0f}{} line {}",
                                   analysis.depth, rank, analysis.nodes, speed,
                                   analysis.seconds * 1000, name_prospects(analysis, line),
                                   name_line(rules, line.moves, rows_first)));
  }
  return messages;
}

}  // namespace inarow::gomocup
