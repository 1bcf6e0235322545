#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string_view>

#include "base/result.hpp"
#include "os/posix/descriptor.hpp"

namespace inarow::os {

/// A hidden file that exists only during a write: the new content, or a lock. Its owner holds an
/// flock on it, which the kernel drops at a kill, so one that can be locked is a leftover.
/// Only the holder of that flock may rename or remove it.
class WorkFile {
 public:
  /// A new, empty file in `folder`.
  [[nodiscard]] static Result<WorkFile, std::error_code> temporary(
      const std::filesystem::path& folder, mode_t mode);
  /// The one lock of `file`. Fails with `operation_would_block` while another has it.
  [[nodiscard]] static Result<WorkFile, std::error_code> lock_of(const std::filesystem::path& file);
  static void remove_if_abandoned(const std::filesystem::path& path);
  [[nodiscard]] static bool is_named_like_one(std::string_view name);

  WorkFile(WorkFile&&) noexcept = default;
  /// Removes the file, unless it was renamed.
  ~WorkFile();

  [[nodiscard]] int descriptor() const { return descriptor_.number(); }
  [[nodiscard]] std::error_code rename_to(const std::filesystem::path& target);

 private:
  WorkFile(std::filesystem::path path, Descriptor descriptor);
  [[nodiscard]] static Result<WorkFile, std::error_code> claim(const std::filesystem::path& path,
                                                               int flags, mode_t mode);

  std::filesystem::path path_;
  Descriptor descriptor_;
};

}  // namespace inarow::os
