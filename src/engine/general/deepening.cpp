#include "engine/general/deepening.hpp"

#include <algorithm>
#include <cmath>

#include "engine/general/alpha_beta.hpp"

namespace inarow::engine::general {
namespace {

struct FirstMove {
  std::vector<int> line;
  int score = 0;
  /// The score comes from playing every line to its end.
  bool exhaustive = false;
};

/// Iterative deepening over the first moves, which it keeps sorted best first.
class Deepening {
 public:
  Deepening(const Position& position, const Limits& limits, const std::stop_token& stop)
      : position_(position),
        limits_(limits),
        budget_(limits.time, limits.nodes, stop),
        tree_(position, budget_) {
    list_first_moves();
  }

  Analysis run(const Progress& progress) {
    const int deepest = std::min(position_.empty_count(), kDeepestPly / 2);
    while (search_next_depth()) {
      if (progress) progress(report());
      if (depth_ >= std::min(deepest, limits_.depth.value_or(deepest)) || is_enough()) break;
    }
    return report();
  }

 private:
  /// The order is what remains if the search is stopped at once: wins, blocks, then the busiest
  /// and most central points.
  void list_first_moves() {
    const window::Board& board = tree_.board();
    std::vector<Move> moves = limits_.only_moves;
    if (moves.empty()) moves = position_.legal_points();
    if (moves.empty()) moves = {kPass};
    std::vector<std::pair<std::array<int, 4>, int>> ranked;
    for (const Move move : moves) {
      const int point = board.number_of(move);
      const Point off = move - position_.rules().centre();
      std::array<int, 4> rank{};
      if (move != kPass) {
        rank = {board.wins_at(point), board.blocks_at(point), board.urgency(point),
                -off.x * off.x - off.y * off.y};
      }
      ranked.emplace_back(rank, point);
    }
    std::ranges::sort(ranked, std::greater{});
    for (const auto& [rank, point] : ranked) moves_.push_back({{point}});
    shown_ = std::clamp<int>(limits_.lines, 1, std::ssize(moves_));
    if (board.wins_at(moves_[0].line[0])) moves_[0].score = kWon - 1;
  }

  /// Returns whether the next depth was completed.
  bool search_next_depth() {
    const int depth = depth_ + 1;
    const int width = tree_.is_full_width() ? kMaxPoints : shown_ + 16 + 2 * depth;
    for (int i = 0; i < std::ssize(moves_); ++i) {
      const int floor = i < shown_ ? -kWon : moves_[shown_ - 1].score;
      if (i >= width && !is_loss(floor)) break;
      const int score = tree_.score_first_move(moves_[i].line[0], depth, floor);
      if (budget_.is_spent()) return false;
      if (score <= floor) continue;
      moves_[i] = {tree_.line(), score, tree_.is_full_width() && depth >= position_.empty_count()};
      for (int at = i; at > 0 && (at >= shown_ || moves_[at - 1].score < score); --at) {
        std::swap(moves_[at], moves_[at - 1]);
      }
    }
    depth_ = depth;
    verdict_ = line_of(moves_[0]).verdict;
    const auto is_decided = [](const FirstMove& move) { return is_win(std::abs(move.score)); };
    const bool decided = std::all_of(moves_.begin(), moves_.begin() + shown_, is_decided);
    decided_depths_ = decided ? decided_depths_ + 1 : 0;
    return true;
  }

  [[nodiscard]] bool is_enough() const {
    // A second look often finds a shorter way.
    if (decided_depths_ >= (tree_.is_full_width() ? kMaxPoints : 2)) return true;
    if (shown_ == 1 && moves_[0].score >= kWon - 3) return true;
    if (limits_.hurry_when_forced && is_forced(position_)) return true;
    return limits_.usual_time && budget_.seconds() * 2000 >= limits_.usual_time->count();
  }

  [[nodiscard]] Line line_of(const FirstMove& move) const {
    Line line;
    for (const int point : move.line) line.moves.push_back(tree_.board().move_of(point));
    if (is_win(std::abs(move.score))) {
      line.verdict = move.score > 0 ? Verdict::kWin : Verdict::kLoss;
      line.win_rate = move.score > 0 ? 1 : 0;
      line.plies = kWon - std::abs(move.score);
    } else if (move.exhaustive) {
      line.verdict = Verdict::kDraw;
    } else {
      const double scale = 15.0 * position_.rules().k() * position_.rules().k();
      line.win_rate = 0.5 + 0.48 * std::tanh(move.score / scale);
    }
    return line;
  }

  [[nodiscard]] Analysis report() const {
    Analysis analysis{.depth = depth_, .nodes = budget_.nodes(), .seconds = budget_.seconds()};
    for (int i = 0; i < shown_; ++i) analysis.lines.push_back(line_of(moves_[i]));
    std::ranges::stable_sort(analysis.lines, std::greater{}, &Line::win_rate);
    // One winning move proves a win; anything else needs a whole pass over all moves.
    if (analysis.lines[0].verdict == Verdict::kWin) {
      analysis.verdict = Verdict::kWin;
    } else if (limits_.only_moves.empty() && analysis.lines[0].verdict == verdict_) {
      analysis.verdict = verdict_;
    }
    return analysis;
  }

  const Position& position_;
  const Limits& limits_;
  window::Budget budget_;
  AlphaBeta tree_;
  std::vector<FirstMove> moves_;
  int shown_ = 1;
  int depth_ = 0;
  int decided_depths_ = 0;
  Verdict verdict_ = Verdict::kUnknown;
};

}  // namespace

bool is_forced(const Position& position) {
  const std::vector<Point> points = position.legal_points();
  return points.size() <= 1 || std::ranges::any_of(points, [&](Point point) {
           return position.verdict_at(point, opponent(position.to_move())) == RunVerdict::kWins;
         });
}

Analysis deepen(const Position& position, const Limits& limits, const std::stop_token& stop,
                const Progress& progress) {
  return Deepening(position, limits, stop).run(progress);
}

}  // namespace inarow::engine::general
