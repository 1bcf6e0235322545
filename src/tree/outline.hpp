#pragma once

#include <vector>

#include "tree/cursor.hpp"

// The part of a tree that is drawn beside the board: the cursor's line, with the other branches of
// each fork folded up. Its size does not grow with the tree's.
namespace inarow::tree {

struct OutlineNode {
  Branch branch;
  /// Of its move, from 1; 0 for the root and other nodes without one.
  int number = 0;
  bool sets_up = false;
  bool has_comment = false;
  bool is_bad_move = false;
};

/// A run of moves with no fork between them.
struct OutlineRow {
  /// How many forks lie above it.
  int depth = 0;
  std::vector<OutlineNode> nodes;
  bool is_on_line = false;
  /// The tree goes on past what the row shows.
  bool is_folded = false;
};

[[nodiscard]] std::vector<OutlineRow> outline_of(const Tree& tree, const Cursor& cursor);

}  // namespace inarow::tree
