#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "play/file_error.hpp"
#include "tree/change.hpp"

// The small file beside a study's SGF; docs/saved-data.md has the format.
namespace inarow::play {

inline constexpr int kStudyVersion = 1;

struct StudyNote {
  std::string name;
  /// Local time, as `2026-03-01 18:05:09`.
  std::string saved;
  /// These three are of the SGF file as it was last written.
  RuleSet rules;
  std::size_t moves = 0;
  std::uint64_t checksum = 0;
  /// What has been done since. Nodes count from 0 in that file's order, and new ones count on.
  std::vector<tree::Change> changes;
};

[[nodiscard]] std::string write_study_note(const StudyNote& note);
[[nodiscard]] Result<StudyNote, FileError> read_study_note(std::string_view bytes);

}  // namespace inarow::play
