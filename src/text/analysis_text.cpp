#include "text/analysis_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/opening_name_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::text {
namespace {

std::string finished_game_sentence(Language language, const Position& position) {
  const Outcome& outcome = position.outcome();
  if (!outcome.winner) return say(language, tr("The game is over: a draw."));
  if (outcome.ending == Ending::kFoul) {
    return say(language, tr("The game is over: White won, as Black played a forbidden {foul}."),
               {{"foul", foul_name(language, outcome.foul)}});
  }
  return say(language, tr("The game is over: {side} won."),
             {{"side", player_name(language, position.rules(), *outcome.winner)}});
}

}  // namespace

std::string player_name(Language language, const RuleSet& rules, Side side) {
  if (!rules.is_tictactoe()) return side_name(language, side);
  return say(language, side == Side::kBlack ? tr("player", "X") : tr("player", "O"));
}

std::string percent(double win_rate) {
  const long rounded = std::lround(100 * win_rate);
  return fmt::format("{}%", win_rate > 0 && win_rate < 1 ? std::clamp(rounded, 1L, 99L) : rounded);
}

std::string line_worth(Language language, const engine::Line& line) {
  const int moves = (line.plies + 1) / 2;
  const auto counted = [&](const Message& message) {
    return say(language, message, {{"moves", moves}});
  };
  switch (line.verdict) {
    case engine::Verdict::kWin:
      return counted(tr_n("worth of a move", "win in {moves}", "win in {moves}", moves));
    case engine::Verdict::kLoss:
      return counted(tr_n("worth of a move", "loss in {moves}", "loss in {moves}", moves));
    case engine::Verdict::kDraw: return say(language, tr("worth of a move", "draw"));
    case engine::Verdict::kUnknown: break;
  }
  return percent(line.win_rate);
}

std::string describe(Language language, const Position& position, engine::Verdict verdict) {
  if (position.outcome().is_over()) return finished_game_sentence(language, position);
  const auto tell = [&](const Message& message) {
    return say(language, message,
               {{"side", player_name(language, position.rules(), position.to_move())}});
  };
  switch (verdict) {
    case engine::Verdict::kWin: return tell(tr("{side} to move wins by force."));
    case engine::Verdict::kLoss: return tell(tr("{side} to move loses by force."));
    case engine::Verdict::kDraw: return tell(tr("{side} to move: a draw with best play."));
    case engine::Verdict::kUnknown: break;
  }
  return tell(tr("{side} to move: no forced result found."));
}

std::string opening_line(Language language, const Position& position) {
  const NamedOpening* opening = named_opening(position);
  if (opening == nullptr) return {};
  constexpr Message kName = tr("Opening: {opening}.\n");
  constexpr Message kNameAndVerdict = tr("Opening: {opening}. {tradition}.\n");
  return say(language, position.rules().rule() == Rule::kRenju ? kNameAndVerdict : kName,
             {{"opening", opening_title(language, *opening)},
              {"tradition", tradition_text(language, opening->tradition)}});
}

std::string numbered_moves(const RuleSet& rules, std::span<const Move> moves) {
  std::string line;
  for (int number = 0; const Move move : moves) {
    line += fmt::format("{}{}.{}", line.empty() ? "" : " ", ++number, move_name(rules, move));
  }
  return line;
}

std::string search_cost(Language language, std::uint64_t nodes, double seconds) {
  return say(language, tr_n("{nodes} node in {seconds} s", "{nodes} nodes in {seconds} s", nodes),
             {{"nodes", fmt::format("{}", fmt::group_digits(nodes))},
              {"seconds", fmt::format("{:.2f}", seconds)}});
}

std::string analysis_table(Language language, const Position& position,
                           const engine::Analysis& analysis) {
  std::string table = describe(language, position, analysis.verdict) + '\n';
  if (analysis.lines.empty()) return table;
  const auto add_row = [&](std::string_view move, std::string_view worth, std::string_view line) {
    table += fmt::format("  {}{}{}\n", pad_right(move, 6), pad_right(worth, 12), line);
  };
  add_row(say(language, tr("analysis column", "Move")),
          say(language, tr("analysis column", "Win rate")),
          say(language, tr("analysis column", "Line")));
  for (const engine::Line& line : analysis.lines) {
    add_row(move_name(position.rules(), line.moves.front()), line_worth(language, line),
            numbered_moves(position.rules(), line.moves));
  }
  constexpr Message kCost = tr("Depth {depth}, {cost}.\n");
  constexpr Message kCostAndNote = tr("Depth {depth}, {cost}. Percentages are estimates.\n");
  const bool estimates =
      std::ranges::count(analysis.lines, engine::Verdict::kUnknown, &engine::Line::verdict) > 0;
  return table + say(language, estimates ? kCostAndNote : kCost,
                     {{"depth", analysis.depth},
                      {"cost", search_cost(language, analysis.nodes, analysis.seconds)}});
}

}  // namespace inarow::text
