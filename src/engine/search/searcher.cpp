#include "engine/search/searcher.hpp"

#include <cmath>

#include "engine/search/fours.hpp"

namespace inarow::engine::search {
namespace {

using five::kNoSquare;
using five::Pressure;
using five::Square;
using five::Threat;

/// 16 times the natural logarithm, for numbers up to 63.
int log16(int number) {
  static const auto logs = [] {
    std::array<int, 64> table{};
    for (int i = 1; i < 64; ++i) table[i] = static_cast<int>(std::lround(16 * std::log(i)));
    return table;
  }();
  return logs[std::clamp(number, 0, 63)];
}

Score clamp_estimate(int value) { return std::clamp(value, -kMaxEstimate, kMaxEstimate); }

/// Between won positions a higher value means little. Squeezing them together keeps the margins
/// from pruning the moves that would prove the win.
Score squeezed(int value, const Tuning& tuning) {
  const int excess = std::abs(value) - tuning.squeeze_from;
  if (excess <= 0) return value;
  const int span = std::max(tuning.squeeze_span, 1);
  const int size = tuning.squeeze_from + span - span * span / (span + excess);
  return clamp_estimate(value < 0 ? -size : size);
}

/// What the counts suggest, before any move list is made. Good enough to spend depth by.
Pressure apparent_pressure(const five::Board& board) {
  if (board.count(board.opponent(), Threat::kOpenFour) > 0) return Pressure::kOpenFour;
  return board.count(board.opponent(), Threat::kFourThree) > 0 ? Pressure::kFourThree
                                                               : Pressure::kNone;
}

}  // namespace

Searcher::Searcher(const Position& position, const Config& config, HashTable& table)
    : tuning_(config.tuning),
      table_(table),
      board_(position, config.tables->code_values(position.rules().rule()).get()),
      evaluator_(board_, *config.tables, config.network.get(), kMaxPly) {}

void Searcher::start(const Position& position, Budget& budget) {
  board_.load(position);
  counter_.start(budget);
  memory_ = {};
  corrections_ = {};
  evaluator_.start();
  raw_values_[0] = estimates_[0] = squeezed(evaluator_.value(0), tuning_);
}

Score Searcher::search_move(const Node& root, MovePicker::Pick pick) {
  line_lengths_[1] = 0;
  if (board_.threat(board_.mover(), pick.move) == Threat::kFive) return win_at(1);
  return search_child(root, pick, 0);
}

MovePicker Searcher::order(Pressure pressure, const five::SquareList& moves, int ply) {
  return {board_, pressure, moves, evaluator_, memory_, ply, tuning_};
}

Score Searcher::search(Window window, Depth depth, int ply, bool cut_node) {
  line_lengths_[ply] = 0;
  if (quick_wins_[ply] > 0) return win_at(ply + quick_wins_[ply]);
  if (board_.empty_count() == 0) return 0;
  if (ply >= kMaxPly) return estimates_[ply];
  if (board_.count(board_.opponent(), Threat::kFive) > 0) {
    return answer_four(window, depth, ply, cut_node);
  }
  if (depth <= 0) {
    if (const auto score = probe_leaf(window.beta, ply)) return *score;
    return search_leaf(window.beta, ply);
  }

  Node node{window, depth, ply, cut_node};
  node.pressure = apparent_pressure(board_);
  if (const auto score = probe(node)) return *score;
  if (const auto score = cut_by_estimate(node)) return *score;
  if (!node.known && depth >= 4 * kPly) node.depth -= tuning_.no_hash_move_cut;
  search_moves(node);
  if (counter_.stopped()) return 0;

  const Bound bound = node.best >= window.beta   ? Bound::kLower
                      : node.best > window.alpha ? Bound::kExact
                                                 : Bound::kUpper;
  if (bound == Bound::kLower) remember_cutoff(node);
  correct_estimate(node, bound);
  const bool move_is_best = bound != Bound::kUpper || is_loss(node.best);
  table_.store(board_.hash(), ply, move_is_best ? node.best_move : kNoSquare, node.best, node.depth,
               bound);
  return node.best;
}

/// Blocking a four costs no depth. Only caro offers a choice of blocks.
Score Searcher::answer_four(Window window, Depth depth, int ply, bool cut_node) {
  five::SquareList blocks;
  Score best = loss_at(ply + five::plies_if_ignored(five::find_moves(board_, blocks)));
  for (const Square block : blocks) {
    play(block, ply);
    const Score score = -search(window.reversed(), depth, ply + 1, !cut_node);
    board_.undo();
    if (score <= best) continue;
    best = score;
    if (window.is_open()) extend_line(ply, block);
    if (score >= window.beta) break;
    window.alpha = std::max(window.alpha, score);
  }
  return best;
}

std::optional<Score> Searcher::probe_leaf(Score beta, int ply) const {
  if (tuning_.leaves_use_table == 0) return std::nullopt;
  const auto known = table_.probe(board_.hash(), ply);
  return known && (is_proof(known->score) || known->settles(beta))
             ? std::optional<Score>(known->score)
             : std::nullopt;
}

Score Searcher::search_leaf(Score beta, int ply) {
  if (estimates_[ply] >= beta || !board_.has_at_least(board_.mover(), Threat::kFour)) {
    return estimates_[ply];
  }
  FourSearch fours(board_, tuning_.four_nodes);
  const auto win = fours.run();
  counter_.count(fours.nodes());
  if (!win) return estimates_[ply];
  const Score score = win_at(ply + win.plies);
  if (tuning_.leaves_use_table != 0) {
    table_.store(board_.hash(), ply, win.move, score, 0, Bound::kLower);
  }
  return score;
}

std::optional<Score> Searcher::probe(Node& node) {
  node.known = table_.probe(board_.hash(), node.ply);
  if (!node.known) return std::nullopt;
  const Score score = node.known->score;
  if (is_proof(score)) return score;
  const bool settles = !node.window.is_open() && node.known->depth >= node.depth &&
                       node.known->settles(node.window.beta);
  return settles ? std::optional(score) : std::nullopt;
}

std::optional<Score> Searcher::cut_by_estimate(const Node& node) {
  if (node.window.is_open()) return std::nullopt;
  Score estimate = estimates_[node.ply];
  if (node.known && node.known->has(node.known->score > estimate ? Bound::kLower : Bound::kUpper)) {
    estimate = node.known->score;
  }
  const int futility = tuning_.futility_base + tuning_.futility_slope * node.depth / kPly +
                       (node.pressure == Pressure::kOpenFour ? tuning_.futility_pressed : 0) +
                       tuning_.futility_swing * evaluator_.swing(node.ply, eval::kSwingDown) / 64;
  if (estimate - std::max(futility, 0) >= node.window.beta) {
    return (estimate + node.window.beta) / 2;
  }
  const int razor = tuning_.razor_base + tuning_.razor_slope * node.depth / kPly +
                    tuning_.razor_swing * evaluator_.swing(node.ply, eval::kSwingUp) / 64;
  if (estimate + std::max(razor, 0) <= node.window.alpha) {
    const Score leaf = search_leaf(kWindowLimit, node.ply);
    return is_win(leaf) ? leaf
                        : estimate + (node.window.alpha - estimate) * tuning_.razor_blend / 64;
  }
  return std::nullopt;
}

void Searcher::search_moves(Node& node) {
  const Square hash_move =
      node.known && board_.is_legal(node.known->move) ? node.known->move : kNoSquare;
  if (hash_move != kNoSquare && node.excluded == kNoSquare &&
      try_move(node, {hash_move, 0}, singular_extension(node, hash_move))) {
    return;
  }
  const auto try_all = [&](Pressure pressure, const five::SquareList& moves) {
    MovePicker picker = order(pressure, moves, node.ply);
    for (auto pick = picker.next(); pick.move != kNoSquare; pick = picker.next()) {
      if (pick.move == hash_move) continue;
      if (is_hopeless(node, pick) || try_move(node, pick)) return;
    }
  };
  five::SquareList moves;
  const Pressure pressure = five::find_moves(board_, moves);
  try_all(pressure, moves);
  if (!is_loss(node.best) || counter_.stopped() || node.excluded != kNoSquare) return;

  // A loss is a proof, so the moves left out must be accounted for.
  if (pressure != Pressure::kNone) {
    node.best = std::max(node.best, loss_at(node.ply + five::plies_if_ignored(pressure)));
    return;
  }
  moves.clear();
  five::find_far_moves(board_, moves);
  try_all(pressure, moves);
  if (node.tried == 0) node.best = 0;  // every free point is forbidden
}

/// Searches the hash move deeper if every other move falls well short of it.
Depth Searcher::singular_extension(const Node& node, Square hash_move) {
  if (node.depth < 6 * kPly || node.known->depth < node.depth - 3 * kPly ||
      !node.known->has(Bound::kLower)) {
    return 0;
  }
  const Score bar = clamp_estimate(node.known->score - tuning_.singular_margin * node.depth / kPly);
  Node others{{bar - 1, bar}, node.depth / 2, node.ply,     node.cut_node,
              hash_move,      node.known,     node.pressure};
  search_moves(others);
  return others.best < bar ? tuning_.singular_gain : 0;
}

bool Searcher::is_hopeless(const Node& node, MovePicker::Pick pick) const {
  if (is_loss(node.best) && (node.excluded == kNoSquare || node.tried == 0)) return false;
  constexpr int kHalfUnit = eval::kValueScale / 2;
  const int shortfall =
      std::clamp(node.window.alpha - estimates_[node.ply], -4 * kHalfUnit, 4 * kHalfUnit);
  const int widest_gap = tuning_.gap_base + tuning_.gap_slope * node.depth / kPly +
                         (node.window.is_open() ? tuning_.gap_principal : 0) -
                         tuning_.gap_value * shortfall / kHalfUnit;
  return 16 * node.tried >= tuning_.count_base + tuning_.count_slope * node.depth / kPly ||
         pick.gap > widest_gap;
}

bool Searcher::try_move(Node& node, MovePicker::Pick pick, Depth extension) {
  const bool principal = node.window.is_open();
  const Score score = search_child(node, pick, extension);
  ++node.tried;
  if (counter_.stopped()) return true;
  if (score > node.best) {
    node.best = score;
    node.best_move = pick.move;
    if (principal) extend_line(node.ply, pick.move);
  }
  if (score >= node.window.beta) return true;
  if (score > node.window.alpha) {
    node.window.alpha = score;
  } else if (node.depth >= 2 * kPly) {
    memory_.reward(board_, pick.move, -std::min(node.depth / 4, 256));
  } else if (is_loss(score)) {
    memory_.reward(board_, pick.move, -tuning_.loss_penalty);
  }
  return false;
}

/// A later move gets a reduced scout search, and a full one only if it surprises.
Score Searcher::search_child(const Node& node, MovePicker::Pick pick, Depth extension) {
  const Depth cost = node.pressure == Pressure::kNone        ? kPly
                     : node.pressure == Pressure::kFourThree ? tuning_.parry_cost
                                                             : tuning_.defence_cost;
  const Threat made = board_.threat(board_.mover(), pick.move);
  const bool presses = node.pressure == Pressure::kNone && made >= Threat::kFourPlus;
  const Depth depth = node.depth - cost + extension + (presses ? tuning_.four_gain : 0);
  const Window window = node.window;
  const auto reply = [&](Window within, Depth to, bool cut_node) {
    return -search(within.reversed(), to, node.ply + 1, cut_node);
  };
  table_.prefetch(board_.hash_after(pick.move));
  play(pick.move, node.ply);
  Score score = 0;
  if (node.tried == 0) {
    score = reply(window, depth, !window.is_open() && !node.cut_node);
  } else {
    const Depth reduced = std::min(depth, std::max(depth - reduction(node, pick, made), 0));
    score = reply(window.scout(), reduced, reduced < depth || !node.cut_node);
    if (score > window.alpha && !is_win(score) && reduced < depth) {
      score = reply(window.scout(), depth, !node.cut_node);
    }
    if (score > window.alpha && !is_win(score) && window.is_open()) {
      score = reply(window, depth, false);
    }
  }
  board_.undo();
  return score;
}

/// With the move already on the board.
Depth Searcher::reduction(const Node& node, MovePicker::Pick pick, Threat made) const {
  constexpr int kMostShortfall = 3 * eval::kValueScale;
  const int shortfall =
      std::clamp(node.window.alpha + estimates_[node.ply + 1], -kMostShortfall, kMostShortfall);
  Depth amount = tuning_.late_base +
                 tuning_.late_count * log16(node.depth / kPly) * log16(node.tried + 1) / 256 +
                 tuning_.late_gap * pick.gap / eval::kPolicyScale +
                 tuning_.late_value * shortfall / eval::kValueScale -
                 tuning_.late_doubt * std::abs(shifts_[node.ply]) / 64;
  const bool worsening = node.ply >= 2 && estimates_[node.ply] < estimates_[node.ply - 2];
  amount += worsening ? tuning_.late_trend : -tuning_.late_trend;
  if (node.cut_node) amount += tuning_.late_cut_node;
  if (node.window.is_open()) amount -= tuning_.late_principal;
  if (made >= Threat::kFour) {
    amount += tuning_.late_four;
  } else if (node.pressure != Pressure::kNone) {
    amount -= tuning_.late_defence;
  } else if (made >= Threat::kOpenThree) {
    amount -= tuning_.late_three;
  }
  return amount;
}

void Searcher::remember_cutoff(const Node& node) {
  memory_.killers[node.ply] = node.best_move;
  memory_.counters[index_of(board_.mover())][board_.last_move()] =
      static_cast<std::int16_t>(node.best_move);
  memory_.reward(board_, node.best_move, std::min(node.depth, 1024));
}

/// A bound teaches nothing unless the estimate was on its wrong side.
void Searcher::correct_estimate(const Node& node, Bound bound) {
  const Score surprise = node.best - estimates_[node.ply];
  if (bound == (surprise > 0 ? Bound::kUpper : Bound::kLower)) return;
  corrections_.learn(correction_keys_[node.ply], surprise, node.depth);
}

/// Mixing in the last ply's value damps the swing between odd and even depths. A position with a
/// four to answer has no value of its own, so it carries the one before it. A decided
/// position is not searched, and is spared the network.
void Searcher::play(Square move, int ply) {
  evaluator_.leave(ply, move);
  board_.play(move);
  counter_.count(1);
  movers_stones_[ply + 2] = movers_stones_[ply] ^ scramble(move);
  const auto& keys = correction_keys_[ply + 1] =
      CorrectionHistory::keys_of(board_, movers_stones_[ply + 1]);
  corrections_.prefetch(keys);
  quick_wins_[ply + 1] = five::find_quick_win(board_).plies;
  const bool decided = quick_wins_[ply + 1] > 0;
  const int before = -raw_values_[ply];
  int value = before;
  if (board_.count(board_.opponent(), Threat::kFive) == 0) {
    value = squeezed(decided ? evaluator_.rough_value() : evaluator_.value(ply + 1), tuning_);
  }
  raw_values_[ply + 1] = value;
  shifts_[ply + 1] = corrections_.sum(keys) * tuning_.correction / CorrectionHistory::kLimit;
  estimates_[ply + 1] =
      clamp_estimate(value + (before - value) * tuning_.blend / 64 + shifts_[ply + 1]);
}

void Searcher::extend_line(int ply, Square move) {
  lines_[ply][0] = static_cast<std::int16_t>(move);
  std::copy_n(lines_[ply + 1].begin(), line_lengths_[ply + 1], lines_[ply].begin() + 1);
  line_lengths_[ply] = line_lengths_[ply + 1] + 1;
}

}  // namespace inarow::engine::search
