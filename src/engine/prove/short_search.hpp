#pragma once

#include "engine/prove/memory.hpp"
#include "engine/search/budget.hpp"

namespace inarow::engine::prove {

/// Looks for a win by fours and threes within a number of moves. The other searches find a win
/// sooner, but it may be a roundabout one.
class ShortSearch {
 public:
  ShortSearch(five::Board& board, Memory& memory, search::NodeCounter& counter)
      : board_(board), memory_(memory), counter_(counter) {}

  /// The mover's shortest win below `length` that about `nodes` can find.
  [[nodiscard]] Win find(int length, std::uint64_t nodes);

 private:
  Win attack(int length);
  Win defend(int length);
  void list_attacks(int length, five::SquareList& moves) const;
  template <class Search>
  Win remembered(std::uint64_t key, int length, Search search);
  template <class Search>
  Win after(five::Square move, Search search);
  [[nodiscard]] bool must_stop() const {
    return counter_.stopped() || counter_.counted() >= last_node_;
  }

  five::Board& board_;
  Memory& memory_;
  search::NodeCounter& counter_;
  std::uint64_t last_node_ = 0;
};

}  // namespace inarow::engine::prove
