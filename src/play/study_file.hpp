#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/study_format.hpp"

namespace inarow::play {

struct LoadedStudy;

/// Where one study is saved: an SGF file, and beside it a note with its name. A large tree's edits
/// go to the note, so that saving one does not take the time of writing the tree.
///
/// It replaces only what it last read or wrote itself. If anything else has changed either file,
/// the study moves to new ones.
class StudyFile {
 public:
  /// Files that do not exist until the first save.
  StudyFile(const std::filesystem::path& folder, std::string name);
  [[nodiscard]] static Result<LoadedStudy, DamagedFile> open(const std::filesystem::path& sgf);

  [[nodiscard]] static std::filesystem::path note_path(std::filesystem::path sgf) {
    return sgf.replace_extension(".json");
  }
  /// Names a study, and says nothing of where it is kept.
  [[nodiscard]] static std::string id_of(const std::filesystem::path& sgf);
  [[nodiscard]] std::string id() const { return id_of(path_); }
  [[nodiscard]] const std::string& name() const { return note_.name; }
  /// The next save writes it.
  void rename(std::string name) { note_.name = std::move(name); }

  /// `changes` have made `record` of what was last given.
  [[nodiscard]] Result<void, NotSaved> save(const records::Record& record,
                                            std::span<const tree::Change> changes);
  /// Leaves all in the SGF file, for other programs.
  [[nodiscard]] Result<void, NotSaved> save_whole(const records::Record& record);
  /// After a change that no tree::Change describes.
  void expect_whole() { needs_whole_ = true; }
  [[nodiscard]] bool is_whole() const { return !needs_whole_ && note_.changes.empty(); }

 private:
  void number_nodes(const records::Record& record);
  [[nodiscard]] bool note_change(tree::Change change);
  [[nodiscard]] bool make_noted_changes(records::Record& record);
  [[nodiscard]] bool is_note_ours() const;
  [[nodiscard]] bool is_another_writers() const;
  [[nodiscard]] Result<void, NotSaved> write_both(const records::Record& record);
  [[nodiscard]] Result<void, NotSaved> write_note();

  std::filesystem::path path_;
  StudyNote note_;
  /// As it is on the disk; empty while there is none.
  std::string note_bytes_;
  /// By node, what the note calls it; kNoNode if it was detached when the SGF was written.
  std::vector<tree::NodeId> numbers_;
  tree::NodeId next_number_ = 0;
  bool needs_whole_ = true;
  /// Someone has put other games into the file.
  bool shares_file_ = false;
};

struct LoadedStudy {
  StudyFile file;
  records::Record record;
};

}  // namespace inarow::play
