#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/word_pair.hpp"
#include "engine/five/square.hpp"
#include "engine/five/threat.hpp"
#include "rules/position.hpp"

namespace inarow::engine::five {

/// Two numbers that the board sums over the empty points for its owner, by each side's code there.
struct CodeValue {
  std::int16_t as_mover = 0;
  std::int16_t as_opponent = 0;

  bool operator==(const CodeValue&) const = default;
};
using CodeValues = std::array<std::array<CodeValue, kCodeCount>, 2>;

/// The search's board for five in a row. For every empty point it keeps what a stone of either
/// side would make there. It trusts its caller: it neither checks moves nor notices a five.
/// The "mover" is the side to move.
class Board {
 public:
  /// Threats from this one up are counted.
  static constexpr Threat kLeastCounted = Threat::kOpenThreePlus;
  /// The most squares that one stone changes.
  static constexpr int kMaxNeighbours = 8 * LineTable::kMaxReach;
  static constexpr int kMostMargin = 5;

  struct Spot {
    /// Four bits for each direction; Black's in the low half.
    std::uint32_t patterns;
    std::array<Code, 2> codes;
  };
  /// One direction at one square, as 4 * square + direction.
  using Slot = std::uint32_t;
  /// A window that a move changed, with what undo needs to restore it.
  struct Change {
    Spot spot;
    std::uint32_t key;
    Slot slot;

    [[nodiscard]] Square square() const { return static_cast<Square>(slot / 4); }
    [[nodiscard]] int direction() const { return static_cast<int>(slot % 4); }
    [[nodiscard]] int old_window() const { return static_cast<int>(key >> kWindowShift); }
  };

  explicit Board(const Position& position, const CodeValues* values = nullptr);
  /// Starts again from a position under the same rules.
  void load(const Position& position);

  /// Plays on an empty square, or passes on kNoSquare.
  void play(Square square);
  void undo();

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] int reach() const { return lines_->reach(); }
  [[nodiscard]] Side mover() const { return mover_; }
  [[nodiscard]] Side opponent() const { return inarow::opponent(mover_); }
  [[nodiscard]] std::uint64_t hash() const { return frame().hash; }
  [[nodiscard]] std::uint64_t hash_after(Square square) const;
  [[nodiscard]] int empty_count() const { return empty_count_; }
  /// The opponent's last move, and the mover's before it; kNoSquare if there was none.
  [[nodiscard]] Square last_move() const { return frame().move; }
  [[nodiscard]] Square previous_move() const { return frame().previous_move; }

  [[nodiscard]] Cell at(Point point) const { return cells_[square_of(point)]; }
  /// How far the nearer edge is, across and then down, up to kMostMargin.
  [[nodiscard]] const std::array<std::uint8_t, 2>& margins(Square square) const {
    return margins_[square];
  }
  [[nodiscard]] bool is_empty(Square square) const { return cells_[square] == Cell::kEmpty; }
  [[nodiscard]] bool is_legal(Square square) const {
    return is_empty(square) && !(rules_.has_fouls(mover_) && is_foul(square));
  }
  /// For Black in renju, on an empty square.
  [[nodiscard]] bool is_foul(Square square) const;
  /// Whether the square has two open threes for a side with fouls. Only then can it be a foul
  /// without being Threat::kFoul, or become one through the other side's stones.
  [[nodiscard]] bool is_suspect(Side side, Square square) const;

  // Of empty squares only.
  [[nodiscard]] Pattern pattern(Side side, Square square, int direction) const {
    return static_cast<Pattern>((spots_[square].patterns >> (16 * index_of(side) + 4 * direction)) &
                                15);
  }
  /// The pattern if `placer` had a stone on the empty square `offset` steps along the line.
  [[nodiscard]] Pattern pattern_if(Side side, Square square, int direction, int offset,
                                   Side placer) const {
    const auto key = static_cast<int>(keys_[slot_of(square, direction)] & kRuleKeyMask);
    return lines_->pattern(key + lines_->stone_key(offset, placer), side);
  }
  /// The cells within four of the square, as a key of freestyle's LineTable whatever the rule.
  /// Under a stone it stays as it was when the stone was played.
  [[nodiscard]] int window(Square square, int direction) const {
    return window(slot_of(square, direction));
  }
  [[nodiscard]] int window(std::size_t slot) const {
    return static_cast<int>(keys_[slot] >> kWindowShift);
  }
  [[nodiscard]] Code code(Side side, Square square) const {
    return spots_[square].codes[index_of(side)];
  }
  /// kNone where the square is not empty.
  [[nodiscard]] Threat threat(Side side, Square square) const { return threats(side)[square]; }
  [[nodiscard]] const std::array<Threat, kSquareCount>& threats(Side side) const {
    return threats_[index_of(side)];
  }

  /// What the last call of `play` changed: one window each of different empty squares.
  [[nodiscard]] std::span<const Change> last_changes() const {
    return {changes_.data() + frames_.end()[-2].change_count,
            changes_.data() + frame().change_count};
  }

  /// How many squares hold exactly this threat.
  [[nodiscard]] int count(Side side, Threat threat) const {
    return static_cast<int>(counts_from(side, threat) & ((1 << kCountBits) - 1));
  }
  [[nodiscard]] bool has_at_least(Side side, Threat threat) const {
    return counts_from(side, threat) != 0;
  }
  /// The sum of the CodeValues over the empty squares, each side's in its present role.
  [[nodiscard]] int value_sum() const {
    return frame().tallies[index_of(mover_)].as_mover() +
           frame().tallies[index_of(opponent())].as_opponent();
  }

  /// Adds the squares where the side's threat is at least `least`.
  void find_threats(Side side, Threat least, SquareList& found) const;
  /// Adds the squares where either side has Threat::kOpenThreePlus or more, other than a bare four.
  void find_sharp(SquareList& found) const;
  /// Adds the empty squares within two of a stone or three along a line, or else all the others.
  void find_near(SquareList& found) const;
  void find_far(SquareList& found) const;

 private:
  static constexpr int kCountBits = 9;
  static constexpr int kRowMargin = 3;
  static constexpr int kLineBits = 2 * LineTable::kMaxReach + 1;
  /// A key holds `window` above the rule's own key, so that one addition updates both.
  static constexpr int kWindowShift = 18;
  static constexpr std::uint32_t kRuleKeyMask = (1 << kWindowShift) - 1;

  /// Two words of packed fields, so that one vector addition updates them all.
  struct Tally {
    /// The counts, and then as_mover plus as_opponent times 2^32.
    WordPair words{};

    void add(const Tally& other) { words += other.words; }
    void remove(const Tally& other) { words -= other.words; }
    [[nodiscard]] std::uint64_t counts() const { return words[0]; }
    [[nodiscard]] int as_mover() const { return static_cast<std::int32_t>(words[1]); }
    [[nodiscard]] int as_opponent() const {
      return static_cast<std::int32_t>((words[1] - as_mover()) >> 32);
    }
  };
  /// What each code means for one side.
  struct Meanings {
    std::array<Tally, kCodeCount> tallies;
    std::array<Threat, kCodeCount> threats;
  };
  /// A square whose window holds the played square.
  struct Neighbour {
    /// From the played square's first slot.
    std::int32_t step;
    std::uint32_t key_change;
    /// Moves a pattern of direction 0 to its own place in Spot.
    std::uint32_t place;
    /// The other directions' bits there.
    std::uint32_t kept;
  };
  /// What undo restores by dropping it.
  struct Frame {
    std::uint64_t hash = 0;
    std::array<Tally, 2> tallies{};
    Square move = kNoSquare;
    Square previous_move = kNoSquare;
    int change_count = 0;
    std::array<std::uint32_t, kMaxBoardSize + 2 * kRowMargin> near_rows{};
  };

  [[nodiscard]] static constexpr std::size_t slot_of(Square square, int direction) {
    return std::size_t{4} * square + direction;
  }
  [[nodiscard]] const Frame& frame() const { return frames_.back(); }
  [[nodiscard]] std::uint64_t counts_from(Side side, Threat threat) const {
    return frame().tallies[index_of(side)].counts() >> count_shift(threat);
  }
  [[nodiscard]] static constexpr int count_shift(Threat threat) {
    return kCountBits * (static_cast<int>(threat) - static_cast<int>(kLeastCounted));
  }
  [[nodiscard]] std::uint32_t stone_key(int offset, Side side) const;
  void open_square(Point point);
  void put_stone(Square square, Side side);
  std::uint64_t flip_empty(Point point);
  void update_neighbours(Square square, Side side, std::uint64_t open);
  void tally_changes(int first);
  void show_threats(Square square);
  void mark_near(Point point);
  [[nodiscard]] std::uint64_t eight_at_least(Side side, Square first, Threat least) const;
  template <class Test>
  void find_by_eights(Test test, SquareList& found) const;
  void find_rows(std::uint32_t invert_near, SquareList& found) const;

  RuleSet rules_;
  const LineTable* lines_;
  const CodeBook* book_ = &CodeBook::shared();
  /// By side; one serves both where the rule treats them alike, which spares the cache.
  std::array<std::shared_ptr<const Meanings>, 2> meanings_;
  /// By the stone's side, direction, and then a bit for each cell from kMaxReach before it on.
  std::array<std::array<Neighbour, 4 * kLineBits>, 2> neighbours_{};
  /// The bits of one line's neighbours.
  std::uint64_t reached_ = 0;

  Side mover_ = Side::kBlack;
  int empty_count_ = 0;
  std::array<Cell, kSquareCount> cells_{};
  std::array<std::array<std::uint8_t, 2>, kSquareCount> margins_{};
  std::array<std::array<Threat, kSquareCount>, 2> threats_{};
  // A stone freezes its square's entries: moves are undone in order, so they are right again then.
  std::array<Spot, kSquareCount> spots_{};
  std::array<std::uint32_t, 4 * kSquareCount> keys_{};
  /// By direction and line: a bit for each empty point, after kMaxReach spare ones.
  std::array<std::array<std::uint64_t, 2 * kMaxBoardSize>, 4> empty_lines_{};
  std::vector<Frame> frames_;
  std::vector<Change> changes_;
};

}  // namespace inarow::engine::five
