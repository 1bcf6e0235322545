#include "engine/exact/solver.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/exact/zone_search.hpp"

namespace inarow::engine::exact {
namespace {

constexpr int kNoPoint = window::Board::kNowhere;
/// Deeper positions are too seldom symmetric to be worth the check.
constexpr int kSymmetricPlies = 4;

/// Answers "can this side force a win?" as a game goes on from a start position.
///
/// Freestyle goes to ZoneSearch. Under the other rules a stone can hurt its owner, so every legal
/// move is tried, mirror images aside. The one shortcut is that a defender who holds by blocking
/// alone holds.
class Solver {
 public:
  Solver(const Position& start, window::Budget& budget, std::size_t table_bytes);

  void play(Move move) { board_.play(board_.number_of(move)); }

  /// A move that gets the side to move its way: a win if it is `attacker`, else at least a draw.
  /// The game must not be over. Nothing is returned once the budget is spent.
  [[nodiscard]] std::optional<Move> successful_move(Side attacker);
  /// A sensible legal move, for when none is better than another.
  [[nodiscard]] Move natural_move() const;

 private:
  /// Here a Proof has no zone, and its point is the board's number.
  Proof search(Side attacker, int ply);
  [[nodiscard]] bool blocking_holds(const std::vector<Symmetry>& symmetries);
  /// The legal moves that do not lose at once, most urgent first.
  [[nodiscard]] std::vector<int> sensible_moves() const;
  /// Those of `points` that are legal, most urgent first.
  [[nodiscard]] std::vector<int> in_order(std::vector<int> points) const;

  window::Budget& budget_;
  window::Board board_;
  FreePoints free_;
  /// The board's numbers for the points of `free_`.
  std::vector<int> numbers_;
  ZoneSearch zones_;
  ProofTable table_;
};

Solver::Solver(const Position& start, window::Budget& budget, std::size_t table_bytes)
    : budget_(budget),
      board_(start),
      free_(start),
      zones_(budget, start.rules().rule() == Rule::kFreestyle ? table_bytes : table_bytes / 2),
      table_(table_bytes / 2) {
  for (const Point point : free_.all()) numbers_.push_back(board_.number_of(point));
}

std::optional<Move> Solver::successful_move(Side attacker) {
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

Move Solver::natural_move() const {
  std::vector<int> moves = sensible_moves();
  if (moves.empty()) moves = in_order(numbers_);
  return moves.empty() ? kPass : board_.move_of(moves[0]);
}

Proof Solver::search(Side attacker, int ply) {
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
bool Solver::blocking_holds(const std::vector<Symmetry>& symmetries) {
  const Side attacker = board_.to_move();
  const Bits blockable = free_.always_legal(board_, opponent(attacker));
  std::vector<Bits> needs = free_.needs(board_, attacker);
  for (Bits& need : needs) {
    need &= blockable;
    if (need == 0) return false;
  }
  return !zones_.prove({needs, {}, true}, symmetries).succeeds;
}

std::vector<int> Solver::sensible_moves() const {
  const int threat = board_.winning_point(opponent(board_.to_move()));
  if (threat != kNoPoint) return in_order(board_.defences(threat));
  const std::vector<int> moves = in_order(numbers_);
  return moves.empty() ? std::vector{kNoPoint} : moves;
}

std::vector<int> Solver::in_order(std::vector<int> points) const {
  std::erase_if(points, [this](int point) { return !board_.is_legal(point); });
  std::ranges::stable_sort(points, std::greater{},
                           [this](int point) { return board_.urgency(point); });
  return points;
}

/// Plays the game out from `move` on, for as long as the budget lasts.
std::vector<Move> play_out(Position position, Move move, std::optional<Side> winner,
                           Solver& solver) {
  std::vector<Move> line;
  for (std::optional<Move> next = move; next;) {
    line.push_back(*next);
    position.play_legal(*next);
    if (position.outcome().is_over()) break;
    solver.play(*next);
    const Side other = opponent(position.to_move());
    next = winner == other ? solver.natural_move() : solver.successful_move(winner.value_or(other));
  }
  return line;
}

}  // namespace

Solution solve(const Position& position, const Limits& limits, const std::stop_token& stop) {
  const Side mover = position.to_move();
  if (const Outcome& outcome = position.outcome(); outcome.is_over()) {
    if (!outcome.winner) return {Verdict::kDraw};
    return {outcome.winner == mover ? Verdict::kWin : Verdict::kLoss};
  }
  if (!fits(position)) return {};

  window::Budget budget(limits.time, limits.nodes, stop);
  Solver solver(position, budget, limits.table_bytes);
  Solution solution;
  if (const auto win = solver.successful_move(mover)) {
    solution = {Verdict::kWin, play_out(position, *win, mover, solver)};
  } else if (const auto hold = solver.successful_move(opponent(mover)); budget.is_spent()) {
    solution = {Verdict::kUnknown};
  } else if (hold) {
    solution = {Verdict::kDraw, play_out(position, *hold, std::nullopt, solver)};
  } else {
    solution = {Verdict::kLoss, play_out(position, solver.natural_move(), opponent(mover), solver)};
  }
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

}  // namespace inarow::engine::exact
