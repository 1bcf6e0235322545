#pragma once

#include <vector>

#include "engine/eval/tables.hpp"
#include "engine/prove/memory.hpp"
#include "engine/search/budget.hpp"

namespace inarow::engine::prove {

/// A depth-first proof search. The attacker tries only promising moves, each of which uses up some
/// of an allowance. The defender tries every move that five::find_moves does not show to lose, so
/// the fitted tables decide how soon a proof is found, never whether it is true.
class ThreatSearch {
 public:
  /// With this allowance a failure is final.
  static constexpr int kEndless = 254;

  ThreatSearch(const Position& position, std::size_t memory_bytes);

  [[nodiscard]] five::Board& board() { return board_; }
  [[nodiscard]] search::NodeCounter& counter() { return counter_; }
  [[nodiscard]] std::size_t memory_bytes() const { return memory_.bytes(); }

  /// The mover's win, and the opponent's. Both leave the board as it was.
  [[nodiscard]] Win attack(Reach reach, int allowance);
  [[nodiscard]] Win defend(Reach reach, int allowance);
  /// Records the mover's win by `move`, if the position after it is already proven lost.
  void adopt(five::Square move);
  /// Whether a greater allowance could turn the last failure into a proof.
  [[nodiscard]] bool was_cut_short() const { return cuts_ != 0; }

  /// The mover's legal defences, likeliest first. All other moves lose to the opponent's
  /// `pressure`.
  five::Pressure list_defences(five::SquareList& defences) const;
  /// The mover's static value, in 1/eval::kValueScale of log-odds.
  [[nodiscard]] int value() const { return eval::position_value(board_, weights()); }

 private:
  /// Most defences change nothing, so a win is first tried as it went in a similar position, a
  /// "twin" (Kawano's simulation). A twin is held as the xor of the two hashes: playing the same
  /// move in both leaves that unchanged, so it finds the twin's entry all the way down. 0 is none.
  /// The copied move is only tried first, so a wrong twin costs time and never truth.
  struct Twins {
    /// The one that the moves above were copied from.
    std::uint64_t followed = 0;
    /// The same position with a pass for the last defence. After a blocked four: `followed`
    /// without those two stones.
    std::uint64_t passed = 0;
    /// The same position with another defence that has just fallen. After a blocked four: the
    /// position without those two stones.
    std::uint64_t sibling = 0;
  };

  struct Node {
    Reach reach;
    int allowance;
    Twins twins{};
    /// After a defender's four: the hash before it, which is the twin once it is blocked.
    std::uint64_t before_four = 0;
  };

  Win attack(const Node& node);
  Win block_four(const Node& node);
  Win copy_twins(const Node& node);
  Win try_attacks(const Node& node);
  Win try_attack(five::Square move, const Node& after);
  five::Pressure list_attacks(const Node& node, five::SquareList& moves);

  Win defend(const Node& node);
  Win refute_all(Node node, five::Square& held);
  Win refute_pass(Node& node);
  Win refute(five::Square defence, Node node, bool gently);

  template <class Search>
  Win remembered(std::uint64_t key, const Node& node, Search search);
  /// Sorts the moves, and gives how far each one's score falls short of the first.
  void rank(five::Pressure pressure, five::SquareList& moves, std::int16_t* gaps = nullptr) const;
  [[nodiscard]] const eval::Weights& weights() const {
    return tables_->of(board_.rules().rule(), board_.mover());
  }
  void play(five::Square move);
  void undo();
  Win cut_short() {
    ++cuts_;
    return {};
  }

  std::shared_ptr<const eval::Tables> tables_ = eval::built_in_tables();
  five::Board board_;
  Memory memory_;
  search::NodeCounter counter_;
  std::uint64_t cuts_ = 0;
  int ply_ = 0;
};

}  // namespace inarow::engine::prove
