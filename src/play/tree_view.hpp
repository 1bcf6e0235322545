#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/file_error.hpp"
#include "play/scene.hpp"
#include "tree/drill.hpp"
#include "tree/outline.hpp"

// What a screen needs of a tree. Its text is the user's, and not yet safe to show.
namespace inarow::play {

struct StudyLabel {
  std::string id;
  std::string name;
};

struct TreeView {
  tree::NodeId node = tree::kRoot;
  /// Along the line, in nodes.
  int step = 0;
  int steps = 0;
  std::vector<tree::OutlineRow> outline;
  std::vector<tree::Branch> branches;
  std::vector<records::Sign> signs;
  std::string comment;
  /// The node's move is illegal, and the board stops before it.
  std::optional<records::Problem> fault;
  /// Empty until the tree is kept as a study.
  std::optional<StudyLabel> study;
  /// What it would be called.
  std::string usual_name;
  /// Lines have been tried that only keeping it would save.
  bool has_unkept_edits = false;
  std::optional<NotSaved> not_saved;
};

struct DrillView {
  Scene scene;
  tree::DrillState state;
  /// With kRevealed.
  std::vector<Move> answers;
  /// Of the position, once it can give nothing away.
  std::string comment;
  std::optional<StudyLabel> study;
  std::optional<NotSaved> not_saved;
};

}  // namespace inarow::play
