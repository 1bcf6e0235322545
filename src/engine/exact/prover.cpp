#include "engine/exact/prover.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace inarow::engine::exact {
namespace {

constexpr int kNoPoint = window::Board::kNowhere;
/// Deeper positions are too seldom symmetric to be worth the check.
constexpr int kSymmetricPlies = 4;

}  // namespace

Prover::Prover(const Position& start, window::Budget& budget, std::size_t table_bytes)
    : budget_(budget),
      board_(start),
      free_(start),
      zones_(budget, start.rules().rule() == Rule::kFreestyle ? table_bytes : table_bytes / 2),
      table_(table_bytes / 2) {
  for (const Point point : free_.all()) numbers_.push_back(board_.number_of(point));
}

std::optional<Move> Prover::successful_move(Side attacker) {
  const Side mover = board_.to_move();
  if (!board_.can_win(attacker)) {
    return mover == attacker ? std::nullopt : std::optional(natural_move());
  }
  Proof proof;
  if (board_.rules().rule() == Rule::kFreestyle) {
    const std::vector<Bits> own = free_.needs(board_, mover);
    const std::vector<Bits> theirs = free_.needs(board_, opponent(mover));
    proof = zones_.prove({own, theirs, mover == attacker}, free_.symmetries(board_));
    proof.point = numbers_[proof.point];
  } else {
    proof = search(attacker, 0);
  }
  if (!proof.succeeds || budget_.is_spent()) return std::nullopt;
  return board_.move_of(proof.point);
}

Move Prover::natural_move() const {
  std::vector<int> moves = sensible_moves();
  if (moves.empty()) moves = in_order(numbers_);
  return moves.empty() ? kPass : board_.move_of(moves[0]);
}

Proof Prover::search(Side attacker, int ply) {
  const bool attacking = board_.to_move() == attacker;
  if (!budget_.take_node() || !board_.can_win(attacker)) return {!attacking};
  if (const int win = board_.winning_point(board_.to_move()); win != kNoPoint) return {true, win};

  const std::uint64_t key = scramble(board_.hash() + index_of(attacker));
  Proof proof;
  if (table_.find(key, proof)) return proof;
  const std::uint64_t nodes_before = budget_.nodes();

  std::vector<int> moves = sensible_moves();
  const auto symmetries =
      ply < kSymmetricPlies ? free_.symmetries(board_) : std::vector<Symmetry>{};
  if (attacking && moves.size() > 1 && blocking_holds(symmetries)) return {};
  for (const Symmetry& symmetry : symmetries) {
    for (int point = 0; point < std::ssize(numbers_); ++point) {
      if (symmetry[point] < point) std::erase(moves, numbers_[point]);
    }
  }
  for (const int point : moves) {
    board_.play(point);
    proof = {!search(attacker, ply + 1).succeeds, point};
    board_.undo(point);
    if (proof.succeeds || budget_.is_spent()) break;
  }
  if (!budget_.is_spent()) table_.store(key, proof, budget_.nodes() - nodes_before);
  return proof;
}

/// The attacker is to move, and is given every point that might be forbidden to the defender.
bool Prover::blocking_holds(const std::vector<Symmetry>& symmetries) {
  const Side attacker = board_.to_move();
  const Bits blockable = free_.always_legal(board_, opponent(attacker));
  std::vector<Bits> needs = free_.needs(board_, attacker);
  for (Bits& need : needs) {
    need &= blockable;
    if (need == 0) return false;
  }
  return !zones_.prove({needs, {}, true}, symmetries).succeeds;
}

std::vector<int> Prover::sensible_moves() const {
  const int threat = board_.winning_point(opponent(board_.to_move()));
  if (threat != kNoPoint) return in_order(board_.defences(threat));
  const std::vector<int> moves = in_order(numbers_);
  return moves.empty() ? std::vector{kNoPoint} : moves;
}

std::vector<int> Prover::in_order(std::vector<int> points) const {
  std::erase_if(points, [this](int point) { return !board_.is_legal(point); });
  std::ranges::stable_sort(points, std::greater{},
                           [this](int point) { return board_.urgency(point); });
  return points;
}

}  // namespace inarow::engine::exact
