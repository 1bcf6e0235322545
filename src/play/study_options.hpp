#pragma once

#include <filesystem>

#include "engine/analysis.hpp"

namespace inarow::play {

struct StudyOptions {
  /// Where the puzzle book is kept, usually os::data_folder().
  std::filesystem::path folder;
  /// For one look at a position in an analysis or a review. Without it they go by the clock.
  std::optional<std::uint64_t> nodes;
  int threads = 1;

  [[nodiscard]] engine::Limits limits() const { return {.nodes = nodes, .threads = threads}; }
};

}  // namespace inarow::play
