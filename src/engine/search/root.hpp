#pragma once

#include <vector>

#include "engine/search/searcher.hpp"

namespace inarow::engine::search {

struct RootMove {
  MovePicker::Pick pick;
  /// The last score that was more than an upper bound, and the line that follows the move.
  Score score = 0;
  std::vector<std::int16_t> line;
  /// Far from the stones, or ignoring a threat: searched only for want of anything better.
  bool last_resort = false;
};

/// One thread's iterative deepening over the moves of the root.
class Root {
 public:
  Root(Searcher& searcher, const Limits& limits, int half_window);

  /// Searches every line to this many plies; false if the budget ran out first.
  bool deepen(int plies);

  /// Best first. Never empty while there is a legal point.
  [[nodiscard]] const std::vector<RootMove>& moves() const { return moves_; }
  [[nodiscard]] int line_count() const { return std::min<int>(lines_, moves_.size()); }
  /// The deepest finished search.
  [[nodiscard]] int depth() const { return depth_; }
  /// Whether every wanted line is a proof, or all but one move is known to lose.
  [[nodiscard]] bool is_solved() const;
  [[nodiscard]] bool is_forced() const;

 private:
  void add_moves(const five::SquareList& squares, bool last_resort);
  void aspire(int first, Depth depth);
  [[nodiscard]] bool is_unlikely(const RootMove& move, const Searcher::Node& node) const;
  [[nodiscard]] Score search_from(int first, Searcher::Window window, Depth depth);
  void sink_losses(int first);

  Searcher& searcher_;
  int lines_;
  int half_window_;
  five::Pressure pressure_ = five::Pressure::kNone;
  std::vector<RootMove> moves_;
  int depth_ = 0;
};

}  // namespace inarow::engine::search
