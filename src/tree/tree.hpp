#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "records/signs.hpp"
#include "tree/position_index.hpp"

namespace inarow::tree {

/// A record that is being edited, with the history of its edits. Points are the record's own.
class Tree {
 public:
  explicit Tree(records::Record record) : record_(std::move(record)), index_(record_) {}

  [[nodiscard]] const records::Record& record() const { return record_; }
  [[nodiscard]] const PositionIndex& index() const { return index_; }
  /// Where a line can go next. A node with neither a move nor a property is passed through.
  [[nodiscard]] std::vector<NodeId> children(NodeId node) const;
  [[nodiscard]] bool is_on_main_line(NodeId node) const;

  // Changes gather until commit() makes them one edit.

  NodeId add_move(NodeId parent, records::Turn turn);
  /// A node that turns `from`, the position at `parent`, into `to`.
  NodeId add_set_up(NodeId parent, const Position& from, const Position& to);
  /// Makes the line through `node` the main line.
  void promote(NodeId node);
  void remove(NodeId node) { change(Detach{node}); }
  void set_comment(NodeId node, std::string_view text);
  /// Takes the sign away if it is there, and so does a label with no text. A point has at most one
  /// label and one mark.
  void toggle_sign(NodeId node, const records::Sign& sign);
  /// Undo leads to `before`, and redo to `after`. With `continues_last`, as when a comment is being
  /// typed, both edits are undone together. Returns whether anything had changed.
  bool commit(NodeId before, NodeId after, bool continues_last = false);

  [[nodiscard]] bool can_undo() const { return !done_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  /// Each gives the node to show.
  NodeId undo() { return turn_over(done_, undone_); }
  NodeId redo() { return turn_over(undone_, done_); }
  void forget_history();

  // These are no edits, and cannot be undone.

  void set_own_value(NodeId node, std::string_view key, const std::optional<std::string>& value);
  /// The board stays the same.
  void set_rules(const RuleSet& rules) { record_.set_rules(rules); }

  [[nodiscard]] bool has_changes() const { return !changes_.empty(); }
  /// All that has happened to the record since the last call, for its file.
  [[nodiscard]] std::vector<Change> take_changes() { return std::exchange(changes_, {}); }

 private:
  struct Edit {
    /// To be made from the last to the first.
    std::vector<Change> way_back;
    NodeId leads_to = kRoot;
    NodeId comes_from = kRoot;
  };

  Change apply(Change change);
  void change(Change change) { way_back_.push_back(apply(std::move(change))); }
  void set_values(NodeId node, std::string_view key, std::vector<std::string> values);
  void index_node(NodeId node);
  NodeId turn_over(std::vector<Edit>& from, std::vector<Edit>& to);

  records::Record record_;
  PositionIndex index_;
  std::vector<Change> way_back_;
  std::vector<Edit> done_;
  std::vector<Edit> undone_;
  std::vector<Change> changes_;
};

}  // namespace inarow::tree
