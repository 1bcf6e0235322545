#pragma once

#include <memory>
#include <string>

#include "records/signs.hpp"

namespace inarow::play {
class TreeEditor;
}  // namespace inarow::play

// The commands for a tree of variations, and for the studies that keep one.
namespace inarow::session {

/// A replay, its analysis and its drill work on the same tree.
using SharedEditor = std::shared_ptr<play::TreeEditor>;

/// In place of whatever was on the board.
struct OpenStudy {
  std::string id;
  /// With the engine.
  bool analyses = false;
};
struct DeleteStudy {
  std::string id;
};

// These cover what is on the board, until Back.

struct AnalyseTree {
  SharedEditor editor;
};
struct DrillTree {
  SharedEditor editor;
  Side player = Side::kBlack;
};

// The rest go to the mode on the board.

struct GoToNode {
  records::NodeId node = records::kRoot;
};
/// At the last fork on the way to the position.
struct PreviousBranch {};
struct NextBranch {};
struct Rotate {};
struct Mirror {};

struct Promote {};
struct DeleteBranch {};
/// It names its node, as typing may end after the board has moved on.
struct SetComment {
  records::NodeId node = records::kRoot;
  std::string text;
};
struct ToggleSign {
  records::Sign sign;
};
struct UndoEdit {};
struct RedoEdit {};
/// Saves the tree as a study, or renames it. An empty name is left to the program.
struct KeepStudy {
  std::string name;
};
/// One of an analysis's lines, from 0, or the line of its open tool.
struct KeepLine {
  int line = 0;
};

struct StartDrill {
  Side player = Side::kBlack;
};
struct NextLine {};

}  // namespace inarow::session
