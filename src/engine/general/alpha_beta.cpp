#include "engine/general/alpha_beta.hpp"

#include <algorithm>
#include <bit>

namespace inarow::engine::general {
namespace {

constexpr int kNowhere = window::Board::kNowhere;
constexpr int kFullWidthPoints = 12;
constexpr int kForksPastHorizon = 3;
constexpr int kLargestEstimate = 10'000;

std::size_t entries_for(const Position& position, const window::Budget& budget) {
  const std::uint64_t most = position.empty_count() <= kFullWidthPoints ? 1 << 14 : 1 << 18;
  return std::bit_ceil(std::min(budget.most_nodes(), most));
}

int moves_worth_trying(int depth) { return 6 + 2 * depth; }

/// The table counts a win's distance from its own node, the search from the root.
int moved_by(int score, int plies) {
  if (std::abs(score) == kWon) return score;
  return score + (is_win(score) - is_loss(score)) * plies;
}

}  // namespace

AlphaBeta::AlphaBeta(const Position& position, window::Budget& budget)
    : board_(position),
      budget_(budget),
      full_width_(position.empty_count() <= kFullWidthPoints),
      table_(entries_for(position, budget)),
      lines_(kDeepestPly + 1) {}

int AlphaBeta::score_first_move(int point, int depth, int floor) {
  if (board_.wins_at(point)) {
    lines_[0] = {point};
    return kWon - 1;
  }
  Node root{depth, 0, floor, kWon};
  root.tried = floor > -kWon;
  try_move(root, point, depth - 1);
  return root.best;
}

int AlphaBeta::search(Node node) {
  lines_[node.ply].clear();
  if (!budget_.take_node()) return 0;
  if (!board_.can_win(Side::kBlack) && !board_.can_win(Side::kWhite)) return 0;
  if (const int win = board_.winning_point(board_.to_move()); win != kNowhere) {
    lines_[node.ply] = {win};
    return kWon - node.ply - 1;
  }
  if (node.ply == kDeepestPly) return estimate();
  if (const int threat = board_.winning_point(opponent(board_.to_move())); threat != kNowhere) {
    return answer_threat(node, threat);
  }
  // No win is nearer than three plies now.
  if (const int soonest = kWon - node.ply - 3; soonest <= node.alpha) return soonest;
  return node.depth > 0 ? try_all(node) : try_forks(node);
}

/// A forced reply costs no depth.
int AlphaBeta::answer_threat(Node& node, int threat) {
  for (const int point : board_.defences(threat)) {
    if (board_.is_legal(point) && try_move(node, point, node.depth)) break;
  }
  if (node.tried == 0) try_move(node, first_legal_point(), node.depth);
  return node.best;
}

int AlphaBeta::try_forks(Node& node) {
  node.best = estimate();
  if (node.best >= node.beta || node.depth <= -kForksPastHorizon) return node.best;
  node.alpha = std::max(node.alpha, node.best);
  for (int point = 0; point < board_.rules().area(); ++point) {
    if (!board_.may_fork(point) || !board_.is_legal(point)) continue;
    if (try_move(node, point, node.depth - 1) || node.tried == moves_worth_trying(-1)) break;
  }
  return node.best;
}

int AlphaBeta::try_all(Node& node) {
  Entry& entry = table_[board_.hash() & (table_.size() - 1)];
  const Entry known = entry.hash == board_.hash() ? entry : Entry{};
  if (node.beta == node.alpha + 1) {
    const int lower = moved_by(known.lower, -node.ply);
    const int upper = moved_by(known.upper, -node.ply);
    if (lower >= node.beta && (known.depth >= node.depth || is_win(lower))) return lower;
    if (upper <= node.alpha && (known.depth >= node.depth || is_loss(upper))) return upper;
  }

  std::vector<std::pair<int, int>> queue;
  queue.reserve(board_.rules().area());
  for (int point = 0; point < board_.rules().area(); ++point) {
    if (!board_.is_free(point)) continue;
    queue.emplace_back(point == known.point ? INT32_MAX : board_.urgency(point), point);
  }
  std::ranges::make_heap(queue);

  const int first_alpha = node.alpha;
  for (; !queue.empty(); queue.pop_back()) {
    if (!full_width_ && node.tried >= moves_worth_trying(node.depth) && !is_loss(node.best)) break;
    std::ranges::pop_heap(queue);
    const int point = queue.back().second;
    if (board_.is_legal(point) && try_move(node, point, node.depth - 1)) break;
  }
  if (node.tried == 0) try_move(node, kNowhere, node.depth);
  if (budget_.is_spent()) return 0;

  entry = {board_.hash()};
  entry.point = node.best_point;
  entry.depth = node.depth;
  if (node.best > first_alpha) entry.lower = moved_by(node.best, node.ply);
  if (node.best < node.beta) entry.upper = moved_by(node.best, node.ply);
  return node.best;
}

bool AlphaBeta::try_move(Node& node, int point, int depth) {
  const auto score_within = [&](int beta) {
    return -search({depth, node.ply + 1, -beta, -node.alpha});
  };
  const bool scout = node.tried++ > 0 && node.beta > node.alpha + 1;
  board_.play(point);
  int score = score_within(scout ? node.alpha + 1 : node.beta);
  if (scout && score > node.alpha) score = score_within(node.beta);
  board_.undo(point);

  if (score > node.best) {
    node.best = score;
    node.best_point = point;
    node.alpha = std::max(node.alpha, score);
    std::vector<int>& line = lines_[node.ply];
    line = lines_[node.ply + 1];
    line.insert(line.begin(), point);
  }
  return node.best >= node.beta || budget_.is_spent();
}

int AlphaBeta::estimate() const {
  return std::clamp(board_.evaluate(), -kLargestEstimate, kLargestEstimate);
}

int AlphaBeta::first_legal_point() const {
  for (int point = 0; point < board_.rules().area(); ++point) {
    if (board_.is_legal(point)) return point;
  }
  return kNowhere;
}

}  // namespace inarow::engine::general
