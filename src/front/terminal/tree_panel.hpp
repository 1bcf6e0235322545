#pragma once

#include <optional>
#include <vector>

#include "front/terminal/study_page.hpp"

// A tree of variations beside the board.
namespace inarow::terminal {

/// The branches by letter, and the node's marks.
[[nodiscard]] std::vector<BoardNote> notes_of(const play::TreeView& tree);

/// One row with the branches, if there is a choice.
void write_branches(StudyPanel& panel, const Ui& ui, const RuleSet& rules,
                    const play::TreeView& tree);
/// The outline around the node, and its comment from row `scroll`, in so many rows. `scroll` is
/// brought within the comment.
void write_tree(StudyPanel& panel, const Ui& ui, const RuleSet& rules, const play::TreeView& tree,
                int rows, int& scroll);

/// What a key, or a click on the outline, asks of the tree.
[[nodiscard]] std::optional<session::Command> tree_command_for(Key key);

}  // namespace inarow::terminal
