// The part of files.hpp that tells what has changed in a folder.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "os/digest.hpp"
#include "os/files.hpp"
#include "os/posix/descriptor.hpp"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace inarow::os {
namespace {

FileTime file_time_of(const timespec& time) {
  constexpr std::int64_t kMostSeconds = 9'000'000'000;  // more would overflow
  return std::chrono::seconds(std::clamp<std::int64_t>(time.tv_sec, -kMostSeconds, kMostSeconds)) +
         FileTime(time.tv_nsec);
}

FileStamp stamp_of(const struct stat& status) {
  using namespace std::chrono_literals;
  const FileTime modified = file_time_of(status.st_mtim);
  const FileTime changed = file_time_of(status.st_ctim);
  // Files get their times from a clock that ticks every few milliseconds, or on FAT two seconds.
  const FileTime tick = status.st_ctim.tv_nsec == 0 ? FileTime(2s) : FileTime(20ms);
  if (std::chrono::abs(file_time_now() - changed) < tick) return {modified};
  return {modified, digest("", {modified.count(), changed.count(), status.st_size,
                                static_cast<std::int64_t>(status.st_ino)})};
}

}  // namespace

Result<void, std::error_code> visit_folder(const std::filesystem::path& folder,
                                           const std::function<void(const FolderEntry&)>& visit) {
  const auto close_folder = [](DIR* opened) { closedir(opened); };
  const std::unique_ptr<DIR, decltype(close_folder)> entries(opendir(folder.c_str()));
  if (!entries && (errno == ENOENT || errno == ENOTDIR)) return {};
  if (!entries) return failure(last_error());
  const dirent* entry = nullptr;
  const std::function<std::optional<FileStamp>()> stamp = [&] {
    struct stat status {};
    const bool found = fstatat(dirfd(entries.get()), entry->d_name, &status, 0) == 0;
    return found && S_ISREG(status.st_mode) ? std::optional(stamp_of(status)) : std::nullopt;
  };
  while ((entry = readdir(entries.get())) != nullptr) {
    visit({entry->d_name, digest(entry->d_name, {static_cast<std::int64_t>(entry->d_ino)}), stamp});
  }
  return {};
}

std::int64_t digest_of(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? stamp_of(status).digest : 0;
}

bool may_exist(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

}  // namespace inarow::os
