#include "engine/search/root.hpp"

namespace inarow::engine::search {

Root::Root(Searcher& searcher, const Limits& limits, int half_window)
    : searcher_(searcher),
      lines_(std::max(limits.lines, 1)),
      half_window_(std::max(half_window, 8)) {
  const five::Board& board = searcher.board();
  five::SquareList sensible;
  const auto win = five::find_quick_win(board);
  if (win.plies != 1) pressure_ = five::find_moves(board, sensible);
  if (win && (lines_ == 1 || win.plies == 1)) {
    sensible.clear();
    sensible.add(win.move);
  }
  five::SquareList others;
  if (limits.only_moves.empty()) {
    board.find_near(others);
    board.find_far(others);
  }
  for (const Move move : limits.only_moves) {
    if (move != kPass) others.add_once(five::square_of(move));
  }
  std::array<bool, five::kSquareCount> is_sensible{};
  for (const five::Square move : sensible) is_sensible[move] = true;
  sensible.clear();
  others.keep_if([&](five::Square move) {
    if (is_sensible[move]) sensible.add(move);
    return !is_sensible[move] && board.is_legal(move);
  });
  add_moves(sensible, false);
  add_moves(others, limits.only_moves.empty());
  for (RootMove& move : moves_) {
    if (move.pick.move == win.move) move.score = win_at(win.plies);
  }
}

void Root::add_moves(const five::SquareList& squares, bool last_resort) {
  MovePicker picker = searcher_.order(pressure_, squares);
  for (auto pick = picker.next(); pick.move != five::kNoSquare; pick = picker.next()) {
    moves_.push_back({pick, searcher_.estimate(), {}, last_resort});
  }
  // Even in a lost game, block a five rather than look away.
  std::ranges::stable_partition(moves_, [&board = searcher_.board()](const RootMove& move) {
    return !move.last_resort ||
           board.threat(board.opponent(), move.pick.move) == five::Threat::kFive;
  });
}

bool Root::is_solved() const {
  return std::all_of(moves_.begin(), moves_.begin() + line_count(),
                     [](const RootMove& move) { return is_proof(move.score); });
}

bool Root::is_forced() const {
  return std::all_of(moves_.begin() + 1, moves_.end(), [this](const RootMove& move) {
    return is_loss(move.score) || (move.last_resort && pressure_ != five::Pressure::kNone);
  });
}

bool Root::deepen(int plies) {
  for (int first = 0; first < line_count(); ++first) {
    aspire(first, plies * kPly);
    if (searcher_.counter().stopped()) return false;
  }
  std::stable_sort(moves_.begin(), moves_.begin() + line_count(),
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  depth_ = plies;
  return true;
}

/// Finds the best of the moves from `first` on, in a window that widens around its last score.
void Root::aspire(int first, Depth depth) {
  const auto limited = [](Score score) { return std::clamp(score, -kWindowLimit, kWindowLimit); };
  const Score guess = std::clamp(moves_[first].score, -kMaxEstimate, kMaxEstimate);
  int margin = depth < 4 * kPly ? 2 * kWindowLimit : half_window_ + std::abs(guess) / 16;
  Searcher::Window window{limited(guess - margin), limited(guess + margin)};
  while (true) {
    const Score score = search_from(first, window, depth);
    sink_losses(first);
    if (searcher_.counter().stopped() || is_proof(score)) return;
    margin += margin / 2;
    if (score <= window.alpha) {
      window.alpha = limited(score - margin);
    } else if (score >= window.beta) {
      window.beta = limited(score + margin);
    } else {
      return;
    }
  }
}

/// A short search would spend much of its time on looking at every point.
bool Root::is_unlikely(const RootMove& move, const Searcher::Node& node) const {
  constexpr int kAlwaysTried = 4;
  constexpr int kGapPerPly = 30;
  return node.tried >= kAlwaysTried &&
         move.pick.gap > searcher_.tuning().root_gap + kGapPerPly * node.depth / kPly &&
         !five::may_trap(searcher_.board(), move.pick.move);
}

Score Root::search_from(int first, Searcher::Window window, Depth depth) {
  Searcher::Node node{window, depth, 0};
  node.pressure = pressure_;
  for (auto move = moves_.begin() + first; move != moves_.end(); ++move) {
    if (!is_loss(node.best) && (move->last_resort || is_unlikely(*move, node))) continue;
    const bool was_proven = is_proof(move->score);
    const Score score = was_proven ? move->score : searcher_.search_move(node, move->pick);
    if (searcher_.counter().stopped()) break;
    if (!is_loss(score)) move->last_resort = false;
    node.tried += !is_loss(score) || !was_proven;
    node.best = std::max(node.best, score);
    if (!was_proven && (score > node.window.alpha || is_proof(score))) {
      move->score = score;
      move->line.assign(searcher_.line().begin(), searcher_.line().end());
    }
    if (score <= node.window.alpha) continue;
    std::rotate(moves_.begin() + first, move, move + 1);
    if (score >= node.window.beta) break;
    node.window.alpha = score;
  }
  return node.best;
}

/// Puts the moves known to lose last, the longest resistance first.
void Root::sink_losses(int first) {
  const auto lost =
      std::stable_partition(moves_.begin() + first, moves_.end(),
                            [](const RootMove& move) { return !is_loss(move.score); });
  std::stable_sort(lost, moves_.end(),
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
}

}  // namespace inarow::engine::search
