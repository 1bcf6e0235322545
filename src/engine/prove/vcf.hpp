#pragma once

#include <vector>

#include "engine/prove/win.hpp"
#include "engine/search/budget.hpp"
#include "os/pages.hpp"

namespace inarow::engine::prove {

/// Finds the mover's wins by fours alone (VCF), however long, by trying every four. Every call
/// leaves the board as it was.
class VcfSearch {
 public:
  static constexpr int kAnyLength = 255;
  /// The attacker's moves against one choice of blocks, up to a move that nothing can answer.
  using Line = std::vector<five::Square>;

  VcfSearch(five::Board& board, search::NodeCounter& counter) : board_(board), counter_(counter) {}

  /// The length counts every move of the attacker, the five included.
  [[nodiscard]] Win find(std::uint64_t most_nodes, int most_length = kAnyLength);
  /// Tries for ever shorter wins than `win`, which `find` has just given.
  [[nodiscard]] Win shorten(Win win, std::uint64_t most_nodes);
  /// Whether the last failure came of the nodes running out.
  [[nodiscard]] bool gave_up() const { return nodes_left_ <= 0; }
  /// Of the last win found.
  [[nodiscard]] Line line() const { return {backwards_.rbegin(), backwards_.rend()}; }

  /// The win by a line that was found in a similar position, if it still works.
  [[nodiscard]] Win replay(std::span<const five::Square> line);
  /// Adds the points on which the other side's stone is likely to stop a line that works. Fouls
  /// can make others matter, so a proof must replay it against the rest.
  void add_spoilers(std::span<const five::Square> line, five::SquareList& spoilers);

 private:
  /// Only steers the search, so a false match costs time or a win, and never truth.
  struct Hint {
    std::uint32_t check = 0;
    /// The move that won.
    std::int16_t move = five::kNoSquare;
    /// There is no win of this length or less.
    std::uint8_t fails_within = 0;
  };
  static constexpr std::size_t kHints = 1 << 17;

  [[nodiscard]] Win quick_win_by_fours() const;
  Win attack(int most_length);
  template <class Next>
  Win after_four(five::Square four, Next next);
  void list_fours(five::Square first, five::SquareList& fours) const;
  void play(five::Square move);

  five::Board& board_;
  search::NodeCounter& counter_;
  os::ZeroedPages hints_{kHints * sizeof(Hint)};
  std::int64_t nodes_left_ = 0;
  /// How often the length has cut a line off.
  std::uint64_t cuts_ = 0;
  Line backwards_;
  /// By side and its last move: the four that last won from there.
  std::array<std::array<std::int16_t, five::kSquareCount>, 2> sequels_{};
};

/// Whether a short search finds that the side to move would lose to fours by passing.
[[nodiscard]] bool faces_vcf(const Position& position);

}  // namespace inarow::engine::prove
