#pragma once

#include <vector>

#include "engine/config.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/prove/memory.hpp"
#include "engine/prove/vcf.hpp"

namespace inarow::engine::prove {

/// Finds wins by threats (VCT) by depth-first proof numbers. A threat is a four, or any move after
/// which a pass would lose to fours. The network only says where to look first: a win is returned
/// once every legal defence has fallen.
class VctSearch {
 public:
  /// The board must sum the code values of the config's tables.
  VctSearch(const Config& config, five::Board& board, Memory& memory, VcfSearch& vcf,
            search::NodeCounter& counter);

  struct Result {
    Win win;
    /// Whether more nodes could turn the failure into a proof.
    bool is_open = false;
  };
  /// Looks for a win of `attacker`, for about `nodes`. A later call goes on from there.
  [[nodiscard]] Result run(Side attacker, std::uint64_t nodes);

 private:
  static constexpr float kEndless = 1e18F;
  static constexpr int kDeepest = 150;

  /// How hard a win seems to prove, and to disprove.
  struct Numbers {
    float proof = 0;
    float disproof = 0;

    [[nodiscard]] bool reach(Numbers bounds) const {
      return proof >= bounds.proof || disproof >= bounds.disproof;
    }
  };
  struct Standing {
    Numbers numbers;
    Win win;
    /// Whether it is only a guess from the position before.
    bool is_fresh = false;
    /// At a defence: all moves are tried, as the threat's spoilers have fallen.
    bool is_wide = false;
    /// At a defence: how often the search for the threat has run out of nodes.
    std::uint8_t patience = 0;

    [[nodiscard]] static Standing won(Win win) { return {{0, kEndless}, win}; }
    [[nodiscard]] static Standing failed() { return {{kEndless, 0}}; }
    [[nodiscard]] bool has_failed() const { return numbers.proof >= kEndless / 2; }
  };
  struct Child {
    five::Square move;
    Standing standing;
    /// An unlikely attack's proof number counts this many times.
    float weight = 1;
  };
  /// What the network thinks of a position.
  struct Opinion {
    /// For the mover, in log-odds.
    float value = 0;
    /// By move: how far it trails the favourite, in log-odds.
    std::array<float, kMaxPoints> gaps;
  };

  // Both search until the numbers reach the bounds, and leave the board as it was.
  Standing attack(Numbers bounds);
  Standing defend(Numbers bounds);

  void add_attacks();
  Standing try_attacks(std::size_t first, Numbers bounds);

  Standing defend_against_fours(Numbers bounds, const Standing& known);
  void list_spoilers(const VcfSearch::Line& threat, five::SquareList& moves);
  void list_survivors(const VcfSearch::Line& threat, five::SquareList& moves, Win& win);
  Standing refute(five::Pressure pressure, const five::SquareList& moves, Numbers bounds, Win win);
  void add_defences(five::Pressure pressure, const five::SquareList& moves);
  Standing try_defences(std::size_t first, Numbers bounds, Win win);

  [[nodiscard]] Opinion ask_network(five::Pressure pressure, const five::SquareList& moves);
  [[nodiscard]] Standing recall(std::uint64_t key, Numbers guess) const;
  template <class Search>
  Standing remembered(std::uint64_t key, Search search);
  [[nodiscard]] bool must_stop() const {
    return counter_.stopped() || counter_.counted() >= last_node_;
  }
  void play(five::Square move);
  void undo();

  five::Board& board_;
  eval::Evaluator evaluator_;
  Memory& memory_;
  VcfSearch& vcf_;
  search::NodeCounter& counter_;
  std::uint64_t last_node_ = 0;
  int ply_ = 0;
  /// Those of every position on the present line.
  std::vector<Child> children_;
};

}  // namespace inarow::engine::prove
