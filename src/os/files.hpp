#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/clock.hpp"
#include "base/result.hpp"

// All that saved data needs of a platform's storage.
namespace inarow::os {

/// Fails with `file_too_large` past `limit` bytes, before reading where the size is known.
[[nodiscard]] Result<std::string, std::error_code> read_file(const std::filesystem::path& path,
                                                             std::size_t limit);
[[nodiscard]] Result<std::string, std::error_code> read_standard_input(std::size_t limit);

/// Writes the whole file or leaves the old one untouched, even if the process is killed. The file
/// keeps its mode, and a symbolic link stays a link. A pipe or a device is written to, not
/// replaced. Creates the folders above it, as private ones on the way to the user's data or
/// settings.
[[nodiscard]] Result<void, std::error_code> replace_file(const std::filesystem::path& path,
                                                         std::string_view content);

/// A file that is not there counts as removed.
[[nodiscard]] Result<void, std::error_code> remove_file(const std::filesystem::path& path);

struct ListedFile {
  std::filesystem::path path;
  std::filesystem::file_time_type modified;
};

/// The regular files directly in `folder`, and links to such, sorted by name. None if there is no
/// such folder.
[[nodiscard]] Result<std::vector<ListedFile>, std::error_code> list_files(
    const std::filesystem::path& folder);

/// Since 1970.
using FileTime = std::chrono::duration<std::int64_t, std::nano>;
[[nodiscard]] inline FileTime file_time_now() {
  return std::chrono::system_clock::now().time_since_epoch();
}

struct FileStamp {
  FileTime modified{};
  /// Differs once the file has changed. 0 if it changed so lately that another change might not
  /// show.
  std::int64_t digest = 0;
};

struct FolderEntry {
  std::string_view name;
  /// A hash of the name and of all that the listing itself tells, so it costs nothing to know.
  std::int64_t identity;
  /// May ask the system. Empty unless it is a regular file, or a link to one.
  const std::function<std::optional<FileStamp>()>& stamp;
};

/// Visits what is directly in `folder`, if there is one, in no order and far faster than
/// list_files().
[[nodiscard]] Result<void, std::error_code> visit_folder(
    const std::filesystem::path& folder, const std::function<void(const FolderEntry&)>& visit);
/// A file's digest, or for a folder one that differs once an entry has come or gone. 0 if that
/// cannot be told cheaply.
[[nodiscard]] std::int64_t digest_of(const std::filesystem::path& path);

/// False only if there is surely no such file or folder.
[[nodiscard]] bool may_exist(const std::filesystem::path& path);
/// With those above it, as replace_file() makes them.
[[nodiscard]] Result<void, std::error_code> make_folder(const std::filesystem::path& folder);

/// Removes what killed writers left in `folder`. replace_file() does so wherever it writes.
void remove_leftovers(const std::filesystem::path& folder);

/// One writer's turn to read, change and replace a file, which need not exist. It keeps out only
/// other WriteLocks, those of this process too; readers need none.
class WriteLock {
 public:
  /// Waits for its turn, but no longer than `patience`, since the holder may be suspended.
  explicit WriteLock(const std::filesystem::path& path, Milliseconds patience = Milliseconds(5000));
  ~WriteLock();

  /// Someone else still holds it. False too where nothing can be locked, as in a read-only folder.
  [[nodiscard]] bool timed_out() const { return timed_out_; }

 private:
  struct State;
  std::unique_ptr<State> state_;
  bool timed_out_ = false;
};

}  // namespace inarow::os
