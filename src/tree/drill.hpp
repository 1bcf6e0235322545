#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "tree/cursor.hpp"

namespace inarow::tree {

/// On a position that was missed: how often it must yet be answered at the first try.
inline constexpr std::string_view kDueKey = "IDUE";

struct DrillState {
  enum class Stage {
    kAsking,
    /// The last try is not in the tree, or is marked there as a bad move.
    kMissed,
    kRevealed,
    kLineDone,
  };

  Side player = Side::kBlack;
  Stage stage = Stage::kAsking;
  /// With kMissed.
  Point tried;
  /// The line leads to a position that was missed before.
  bool repeats = false;
  int right = 0;
  int missed = 0;
  /// Positions that will come back.
  int due = 0;
};

/// Plays the other side's moves from a tree, and asks for the player's. Every second line leads to
/// a position that was missed, for as long as there is one.
class Drill {
 public:
  /// From the cursor, or from the root if nothing follows it. The tree must outlive it.
  Drill(Tree& tree, Cursor start, Side player, std::uint64_t seed);

  [[nodiscard]] const Cursor& cursor() const { return cursor_; }
  [[nodiscard]] DrillState state() const;
  /// The moves that would be right.
  [[nodiscard]] std::vector<Branch> answers() const { return moves_at(cursor_); }

  /// Neither is for a line that is done.
  void answer(Point point);
  void reveal();
  void next_line();

 private:
  [[nodiscard]] std::vector<Branch> moves_at(const Cursor& cursor) const;
  [[nodiscard]] bool asks_at(const Cursor& cursor) const;
  [[nodiscard]] Place choose(std::vector<Branch> moves);
  void back_up();
  void play_until_asked();
  void note_miss();
  void note_success();

  Tree& tree_;
  Cursor start_;
  Cursor cursor_;
  Random random_;
  DrillState state_;
  /// The longest waiting first.
  std::deque<NodeId> due_;
  /// Until this step the other side keeps to the cursor's line.
  int led_until_ = 0;
  /// By node, so that all of the other side's branches get their turn.
  std::map<NodeId, int> times_played_;
};

}  // namespace inarow::tree
