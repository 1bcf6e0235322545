#pragma once

#include <filesystem>
#include <memory>

namespace inarow::os {

/// An advisory lock on a file, held until destruction. Taking it never waits.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// Whether someone else holds it. False too if the file is missing or cannot be locked at all.
  [[nodiscard]] bool is_contended() const { return contended_; }

 private:
  struct State;
  std::unique_ptr<State> state_;
  bool contended_ = false;
};

}  // namespace inarow::os
