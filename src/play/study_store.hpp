#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "os/environment.hpp"
#include "play/study_file.hpp"

namespace inarow::play {

struct ListedStudy {
  std::string id;
  std::filesystem::path path;
  /// Without its changes.
  StudyNote note;
};

struct StudyListing {
  /// The last saved first.
  std::vector<ListedStudy> studies;
  std::vector<DamagedFile> damaged;

  /// Null if there is none.
  [[nodiscard]] const ListedStudy* find(std::string_view id) const;
  /// `name`, with "(2)" or the like after it if a study other than `id` has it.
  [[nodiscard]] std::string free_name(const std::string& name, std::string_view id) const;
};

/// A study as a backup holds it.
struct StudyText {
  std::string name;
  std::string sgf;

  bool operator==(const StudyText&) const = default;
};

/// The folder of studies.
class StudyStore {
 public:
  explicit StudyStore(const std::filesystem::path& data_folder = os::data_folder())
      : folder_(data_folder / "studies") {}

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// It reads no tree.
  [[nodiscard]] StudyListing list() const;
  [[nodiscard]] static Result<void, NotSaved> remove(const ListedStudy& study);

  [[nodiscard]] Result<std::vector<StudyText>, DamagedFile> texts() const;
  /// Adds those that are not here as they are, and gives their number.
  [[nodiscard]] Result<int, NotSaved> merge(std::span<const StudyText> others) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace inarow::play
