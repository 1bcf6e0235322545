#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "play/command_error.hpp"
#include "play/study_file.hpp"
#include "play/tree_view.hpp"

namespace inarow::play {

/// The tree under a replay or an analysis, and the place in it that the board shows. Points are as
/// shown. Once it is a study every edit is saved, and writing on it makes it one.
class TreeEditor {
 public:
  /// At the root. `folder` is where it would be kept; the record's own file is never touched.
  TreeEditor(records::Record record, std::filesystem::path folder, std::string_view file_name = {});
  TreeEditor(LoadedStudy study, std::filesystem::path folder);
  TreeEditor(const TreeEditor&) = delete;
  TreeEditor& operator=(const TreeEditor&) = delete;
  ~TreeEditor();

  [[nodiscard]] const tree::Cursor& cursor() const { return cursor_; }
  [[nodiscard]] const Position& position() const { return cursor_.position(); }
  [[nodiscard]] const records::Record& record() const { return tree_.record(); }
  /// The record without the drill's progress.
  [[nodiscard]] records::Record exported() const;
  [[nodiscard]] std::shared_ptr<const TreeView> view() const;

  /// Shows a position whose moves begin where those of the main line do. Any that the tree lacks
  /// are added, as no edit.
  void begin_at(const Position& position);
  [[nodiscard]] Reply check_step(int step) const;
  [[nodiscard]] Reply go_to(int step);
  [[nodiscard]] Reply show(tree::NodeId node);
  /// -1 for the branch before the one taken, at the last fork, and 1 for the one after.
  [[nodiscard]] Reply check_switch(int direction) const;
  [[nodiscard]] Reply switch_branch(int direction);
  void turn(Symmetry symmetry);

  /// Follows the tree's branch on that point, or adds one.
  [[nodiscard]] Reply place(Point point);
  /// The same for moves that are legal, but that the last may be a foul.
  [[nodiscard]] Reply play(std::span<const Move> moves);
  /// Adds such a line without going along it, and comments on its first stone.
  [[nodiscard]] Reply keep_line(std::span<const Move> moves, std::string_view comment);
  /// Adds a node that puts this position on the board.
  [[nodiscard]] Reply set_up(const Position& position);

  [[nodiscard]] Reply check_promote() const;
  void promote();
  [[nodiscard]] Reply check_remove() const;
  void remove();
  [[nodiscard]] Reply comment(tree::NodeId node, std::string_view text);
  [[nodiscard]] Reply toggle_sign(records::Sign sign);
  [[nodiscard]] Reply check_undo() const;
  void undo();
  [[nodiscard]] Reply check_redo() const;
  void redo();
  /// For a record that named no rule, or the wrong one.
  void set_rule(Rule rule);

  /// Makes it a study, renames it, or tries again to save it. An empty name leaves that as it is.
  void keep(std::string_view name = {});
  [[nodiscard]] bool is_study() const { return file_.has_value(); }
  [[nodiscard]] bool is_untouched() const { return !file_ && !tree_.can_undo(); }

  /// It writes into the tree, which save_progress() then saves.
  [[nodiscard]] tree::Drill drill(Side player, std::uint64_t seed);
  void save_progress();

 private:
  [[nodiscard]] Reply check_sound() const;
  [[nodiscard]] std::string usual_name() const;
  void walk(tree::Cursor& cursor, std::span<const Move> moves);
  /// Ends an edit that began at `before`.
  void finish(tree::NodeId before, bool keeps);
  void return_to(tree::NodeId node);
  void save();

  tree::Tree tree_;
  tree::Cursor cursor_{tree_};
  std::filesystem::path folder_;
  /// The name of the record's file, without its folder and ending.
  std::string source_;
  std::optional<StudyFile> file_;
  std::optional<NotSaved> not_saved_;
  /// The last edit was to this node's comment, and nothing has been shown since.
  tree::NodeId commented_ = tree::kNoNode;
  mutable std::shared_ptr<const TreeView> view_;
};

}  // namespace inarow::play
