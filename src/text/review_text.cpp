#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/phrasebook.hpp"
#include "text/study_text.hpp"

namespace inarow::text {
namespace {

/// That a move loses does not show that another would have saved the game.
Message turning_point_verdict(const coach::TurningPoint& point) {
  const coach::Finding& finding = point.finding;
  if (finding.grade == coach::Grade::kSlips) {
    return finding.is_grave() ? tr("verdict on a move", "a serious mistake (estimate)")
                              : tr("verdict on a move", "gave ground (estimate)");
  }
  if (finding.grade == coach::Grade::kHastensLoss) {
    return tr("verdict on a move", "ignored a threat (proven to lose)");
  }
  if (finding.grade == coach::Grade::kMissesWin) {
    return finding.proven ? tr("verdict on a move", "missed a forced win (proven)")
                          : tr("verdict on a move", "seems to have missed a forced win (estimate)");
  }
  if (!point.decisive) {
    return finding.proven
               ? tr("verdict on a move", "allowed a forced win (proven)")
               : tr("verdict on a move", "seems to have allowed a forced win (estimate)");
  }
  if (!finding.proven) return tr("verdict on a move", "seems to have lost the game (estimate)");
  return finding.best.verdict == engine::Verdict::kUnknown
             ? tr("verdict on a move", "lost the game (proven to lose)")
             : tr("verdict on a move", "lost the game (proven)");
}

std::string time_warning(const Phrasebook& words, const coach::Review& review) {
  if (review.skipped_moves > 0) {
    return words.say(tr("Time ran short, so nothing up to move {ply} was reviewed."),
                     {{"ply", review.skipped_moves}});
  }
  if (!review.short_of_time) return {};
  return words.say(tr("Time ran short, so the review may have overlooked mistakes."));
}

std::string how_the_game_stands(Language language, const coach::Review& review) {
  const Phrasebook words(language, review.game.rules());
  const Outcome& outcome = review.game.outcome();
  const coach::Evaluation& end = review.graph.back();
  const auto tell = [&](const Message& message) {
    return words.say(message,
                     {{"side", words.player(end.win_rate >= 0.5 ? Side::kBlack : Side::kWhite)},
                      {"rate", percent(std::max(end.win_rate, 1 - end.win_rate))}});
  };
  if (outcome.is_draw()) return tell(tr("The game was drawn."));
  if (outcome.is_over()) return tell(tr("{side} won."));
  if (end.verdict == engine::Verdict::kDraw) {
    return tell(tr("The last position is a draw with best play."));
  }
  if (end.verdict != engine::Verdict::kUnknown) {
    return tell(tr("In the last position {side} wins by force."));
  }
  return tell(tr("In the last position {side}'s chances are about {rate}."));
}

/// One cell of a bar that is `filled` cells high above this row's floor.
std::string_view graph_cell(double filled, bool ascii) {
  constexpr std::array kEighths{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const long eighths = std::clamp(std::lround(8 * filled), 0L, 8L);
  if (ascii) return eighths >= 6 ? "#" : eighths >= 2 ? "." : " ";
  return kEighths[eighths];
}

/// Spreads the positions of a game over the columns of a graph.
struct GraphScale {
  int positions;
  int columns;

  [[nodiscard]] int position_at(int column) const {
    return ((column + 1) * positions - 1) / columns;
  }
  [[nodiscard]] int column_of(int position) const { return position * columns / positions; }
};

std::string graph_axis(const coach::Review& review, const GraphScale& scale, bool ascii) {
  std::vector<std::string> cells(scale.columns, ascii ? "-" : "─");
  for (auto i = review.turning_points.size(); i > 0; --i) {
    cells[scale.column_of(review.turning_points[i - 1].finding.ply())] = std::to_string(i);
  }
  return fmt::format("{}", fmt::join(cells, ""));
}

std::string graph_move_numbers(const GraphScale& scale) {
  constexpr int kLeastGap = 5;
  int step = 1;
  while (step * scale.columns < kLeastGap * scale.positions) step = step == 1 ? 5 : 2 * step;
  std::string numbers;
  for (int move = 0; move < scale.positions; move += step) {
    const std::string label = std::to_string(move);
    if (scale.column_of(move) + std::ssize(label) > scale.columns) break;
    numbers.resize(scale.column_of(move), ' ');
    numbers += label;
  }
  return numbers;
}

}  // namespace

std::string heading(Language language, const coach::TurningPoint& point) {
  const coach::Finding& finding = point.finding;
  const Phrasebook words(language, finding.position.rules());
  constexpr Message kMove = tr("Move {ply}, {side} {move}: {verdict}");
  constexpr Message kOffer = tr("Move {ply}, Black's offer of {move}: {verdict}");
  constexpr Message kChoice = tr("Move {ply}, White's choice of {move}: {verdict}");
  return words.say(!finding.offers                 ? kMove
                   : finding.offers->blames_choice ? kChoice
                                                   : kOffer,
                   {{"ply", finding.ply()},
                    {"side", words.player(finding.position.to_move())},
                    {"move", move_name(finding.position.rules(), finding.move)},
                    {"verdict", words.say(turning_point_verdict(point))}});
}

std::string summary(Language language, const coach::Review& review) {
  const Phrasebook words(language, review.game.rules());
  std::string decided;
  if (review.game.moves().empty()) {
    decided = words.say(tr("There are no moves to review."));
  } else if (review.turning_points.empty()) {
    const engine::Verdict first = review.graph.front().verdict;
    const bool foregone = (first == engine::Verdict::kWin || first == engine::Verdict::kLoss) &&
                          first == review.graph.back().verdict;
    decided = words.say(foregone ? tr("The game was decided before the first move.")
                                 : tr("No clear mistake was found."));
  } else if (const auto point =
                 std::ranges::find(review.turning_points, true, &coach::TurningPoint::decisive);
             point != review.turning_points.end()) {
    const coach::Finding& finding = point->finding;
    constexpr Message kSure = tr("{side} had no defence after move {ply}.");
    constexpr Message kUnsure = tr("{side} seems to have had no defence after move {ply}.");
    decided = words.say(finding.proven ? kSure : kUnsure,
                        {{"side", words.player(finding.side())}, {"ply", finding.ply()}});
  }
  return words.then(words.then(how_the_game_stands(language, review), decided),
                    time_warning(words, review));
}

std::string retry_prompt(Language language, const coach::Finding& mistake) {
  const Phrasebook words(language, mistake.position.rules());
  const auto tell = [&](const Message& message) {
    return words.say(message, {{"side", words.player(mistake.position.to_move())}});
  };
  if (mistake.offers) {
    return words.say(mistake.offers->blames_choice
                         ? tr("Black offers {offers}: find the one for White to keep.")
                         : tr("Black to move: find a better fifth move to offer."),
                     {{"offers", words.any_of(mistake.position, mistake.offers->points)}});
  }
  if (mistake.grade == coach::Grade::kHastensLoss)
    return tell(tr("{side} to move: find the threat, and stop it."));
  if (mistake.grade == coach::Grade::kLoses) {
    return tell(mistake.best.verdict == engine::Verdict::kUnknown
                    ? tr("{side} to move: look for a defence.")
                    : tr("{side} to move: find a move that holds."));
  }
  return tell(mistake.grade == coach::Grade::kMissesWin
                  ? tr("{side} to move: find the win.")
                  : tr("{side} to move: find a better move."));
}

std::vector<std::string> win_rate_graph(Language language, const coach::Review& review, int columns,
                                        int height, bool ascii) {
  constexpr int kLabelColumns = 6;
  constexpr int kWidestBar = 4;
  const int positions = static_cast<int>(review.graph.size());
  const int room = std::max(columns - kLabelColumns, 1);
  const GraphScale scale{
      positions, positions > room ? room : positions * std::min(room / positions, kWidestBar)};

  const Phrasebook words(language, review.game.rules());
  std::vector<std::string> rows{
      words.say(tr("{side}'s win rate"), {{"side", words.player(Side::kBlack)}})};
  for (int level = height - 1; level >= 0; --level) {
    const bool is_middle = height % 2 == 1 && level == height / 2;
    const auto* label = level == height - 1 ? "100%" : level == 0 ? "0%" : is_middle ? "50%" : "";
    std::string row = fmt::format("{:>4} {}", label, ascii ? "|" : "│");
    for (int column = 0; column < scale.columns; ++column) {
      const int position = scale.position_at(column);
      if (position < review.skipped_moves) {
        row += level == 0 ? "?" : " ";
      } else {
        row += graph_cell(review.graph[position].win_rate * height - level, ascii);
      }
    }
    rows.push_back(row.erase(row.find_last_not_of(' ') + 1));
  }
  rows.push_back(fmt::format("     {}{}", ascii ? "+" : "└", graph_axis(review, scale, ascii)));
  rows.push_back(std::string(kLabelColumns, ' ') + graph_move_numbers(scale));
  return rows;
}

}  // namespace inarow::text
