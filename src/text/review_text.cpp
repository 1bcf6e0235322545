#include <fmt/format.h>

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
  if (finding.grade == coach::Grade::kSlips) return {"gave ground (estimate)", "缓手（估计）"};
  if (finding.grade == coach::Grade::kMissesWin) {
    return finding.proven
               ? Message{"missed a forced win (proven)", "错失胜机（已证明）"}
               : Message{"seems to have missed a forced win (estimate)", "看来错失了胜机（估计）"};
  }
  if (!point.decisive) {
    return finding.proven ? Message{"allowed a forced win (proven)", "给了对方胜机（已证明）"}
                          : Message{"seems to have allowed a forced win (estimate)",
                                    "看来给了对方胜机（估计）"};
  }
  if (!finding.proven) return {"seems to have lost the game (estimate)", "看来是败着（估计）"};
  return finding.best.verdict == engine::Verdict::kUnknown
             ? Message{"lost the game (proven to lose)", "败着（已证明此后必败）"}
             : Message{"lost the game (proven)", "败着（已证明）"};
}

std::string time_warning(const Phrasebook& words, const coach::Review& review) {
  if (review.skipped_moves > 0) {
    return words.say({"Time ran short, so nothing up to move {ply} was reviewed.",
                      "时间不够，前{ply}手没有复盘。"},
                     {{"ply", review.skipped_moves}});
  }
  if (!review.short_of_time) return {};
  return words.say({"Time ran short, so the review may have overlooked mistakes.",
                    "时间不够，复盘可能漏掉了一些失误。"});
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
  if (outcome.is_draw()) return tell({"The game was drawn.", "本局和棋。"});
  if (outcome.is_over()) return tell({"{side} won.", "{side}获胜。"});
  if (end.verdict == engine::Verdict::kDraw) {
    return tell({"The last position is a draw with best play.", "最后的局面在正确应对下是和棋。"});
  }
  if (end.verdict != engine::Verdict::kUnknown) {
    return tell({"In the last position {side} wins by force.", "最后的局面{side}必胜。"});
  }
  return tell({"In the last position {side}'s chances are about {rate}.",
               "最后的局面{side}的胜率约为{rate}。"});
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
  return words.say({"Move {ply}, {side} {move}: {verdict}", "第{ply}手，{side}{move}：{verdict}"},
                   {{"ply", finding.ply()},
                    {"side", words.player(finding.position.to_move())},
                    {"move", move_name(finding.position.rules(), finding.move)},
                    {"verdict", words.say(turning_point_verdict(point))}});
}

std::string summary(Language language, const coach::Review& review) {
  const Phrasebook words(language, review.game.rules());
  std::string decided;
  if (review.game.moves().empty()) {
    decided = words.say({"There are no moves to review.", "没有可以复盘的着法。"});
  } else if (review.turning_points.empty()) {
    const engine::Verdict first = review.graph.front().verdict;
    const bool foregone = (first == engine::Verdict::kWin || first == engine::Verdict::kLoss) &&
                          first == review.graph.back().verdict;
    decided = words.say(foregone ? Message{"The game was decided before the first move.",
                                           "第一手之前胜负就已注定。"}
                                 : Message{"No clear mistake was found.", "没有发现明显的失误。"});
  } else if (review.turning_points.front().decisive) {
    const coach::Finding& finding = review.turning_points.front().finding;
    constexpr Message kSure{"{side} had no defence after move {ply}.",
                            "第{ply}手之后{side}已无法防守。"};
    constexpr Message kUnsure{"{side} seems to have had no defence after move {ply}.",
                              "第{ply}手之后{side}看来已无法防守。"};
    decided =
        words.say(finding.proven ? kSure : kUnsure,
                  {{"side", words.player(finding.position.to_move())}, {"ply", finding.ply()}});
  }
  return words.then(words.then(how_the_game_stands(language, review), decided),
                    time_warning(words, review));
}

std::string retry_prompt(Language language, const coach::Finding& mistake) {
  const Phrasebook words(language, mistake.position.rules());
  const auto tell = [&](const Message& message) {
    return words.say(message, {{"side", words.player(mistake.position.to_move())}});
  };
  if (mistake.grade == coach::Grade::kLoses) {
    return tell(
        mistake.best.verdict == engine::Verdict::kUnknown
            ? Message{"{side} to move: look for a defence.", "{side}先行：找一找防守的办法。"}
            : Message{"{side} to move: find a move that holds.", "{side}先行：找出守得住的一手。"});
  }
  return tell(mistake.grade == coach::Grade::kMissesWin
                  ? Message{"{side} to move: find the win.", "{side}先行：找出取胜的一手。"}
                  : Message{"{side} to move: find a better move.", "{side}先行：找出更好的一手。"});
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
      words.say({"{side}'s win rate", "{side}胜率"}, {{"side", words.player(Side::kBlack)}})};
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
