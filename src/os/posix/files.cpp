#include "os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <thread>

#include "base/strings.hpp"
#include "os/environment.hpp"
#include "os/posix/work_file.hpp"

namespace inarow::os {
namespace {

namespace fs = std::filesystem;

Result<std::string, std::error_code> read_all(int descriptor, std::size_t limit) {
  const auto too_large = std::make_error_code(std::errc::file_too_large);
  std::string content;
  struct stat status {};
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    if (static_cast<std::size_t>(status.st_size) > limit) return failure(too_large);
    content.reserve(status.st_size);
  }
  std::array<char, 1 << 16> block{};
  while (true) {
    const auto count = read(descriptor, block.data(), block.size());
    if (count == 0) return content;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return failure(last_error());
    if (content.size() + count > limit) return failure(too_large);
    content.append(block.data(), count);
  }
}

std::error_code write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const auto count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) content.remove_prefix(count);
  }
  return {};
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// Whether `folder` is, or lies under, the folder of the user's data or settings.
bool is_ours(const fs::path& folder) {
  return std::ranges::any_of(std::array{data_folder(), config_folder()}, [&](const fs::path& ours) {
    const fs::path below = folder.lexically_relative(ours);
    return !below.empty() && *below.begin() != "..";
  });
}

std::error_code create_folders(const fs::path& folder, mode_t mode) {
  std::error_code ignored;
  fs::path reached;
  for (const fs::path& part : folder) {
    reached /= part;
    if (fs::is_directory(reached, ignored)) continue;
    if (mkdir(reached.c_str(), mode) != 0 && errno != EEXIST) return last_error();
  }
  return {};
}

/// Where the content of `path` belongs: past any links, even dangling ones, in a folder that
/// exists.
Result<fs::path, std::error_code> prepare_target(fs::path path) {
  constexpr int kMostLinks = 40;
  const mode_t folder_mode = is_ours(folder_of(path)) ? 0700 : 0777;
  std::error_code error;
  for (int links = 0; fs::is_symlink(path, error); ++links) {
    if (links == kMostLinks) {
      return failure(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    }
    path = path.parent_path() / fs::read_symlink(path, error);
    if (error) return failure(error);
  }
  error = create_folders(path.parent_path(), folder_mode);
  if (error) return failure(error);
  return path;
}

/// Release 0.1 wrote to `.NAME.PID-THREAD.tmp` without a lock, so only the PID shows if it is over.
bool is_abandoned_unlocked_temporary(std::string_view name) {
  if (!name.starts_with('.') || !name.ends_with(".tmp")) return false;
  name.remove_suffix(std::string_view(".tmp").size());
  const auto dot = name.rfind('.');
  const auto dash = name.find('-', dot);
  if (dot == 0 || dash == std::string_view::npos) return false;
  const auto writer = parse_number<pid_t>(name.substr(dot + 1, dash - dot - 1));
  return writer && parse_number<unsigned>(name.substr(dash + 1)) && kill(*writer, 0) != 0 &&
         errno == ESRCH;
}

/// Other programs might use names like release 0.1's, so those go only if they begin with `prefix`.
void remove_leftovers_with(const fs::path& folder, std::string_view prefix) {
  // This runs at every save, and readdir is several times faster than a directory_iterator.
  DIR* const entries = opendir(folder.c_str());
  if (entries == nullptr) return;
  while (const dirent* entry = readdir(entries)) {
    const std::string_view name = entry->d_name;
    if (WorkFile::is_named_like_one(name) ||
        (name.starts_with(prefix) && is_abandoned_unlocked_temporary(name))) {
      WorkFile::remove_if_abandoned(folder / name);
    }
  }
  closedir(entries);
}

std::error_code replace_regular_file(const fs::path& path, const struct stat* old,
                                     std::string_view content) {
  const auto target = prepare_target(path);
  if (!target) return target.error();
  const fs::path folder = folder_of(*target);
  remove_leftovers_with(folder, is_ours(folder) ? "." : "." + target->filename().string() + ".");

  auto temporary = WorkFile::temporary(folder, old != nullptr ? 0600 : 0666);
  if (!temporary) return temporary.error();
  const int descriptor = temporary->descriptor();
  if (const auto error = write_all(descriptor, content)) return error;
  if (old != nullptr) {
    // Only root can keep another's ownership, and FAT has no modes: neither should stop a save.
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0) {
      std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old->st_gid);
    }
    fchmod(descriptor, old->st_mode & 07777);
  }
  return fsync(descriptor) == 0 ? temporary->rename_to(*target) : last_error();
}

std::error_code write_or_replace(const fs::path& path, std::string_view content) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) return replace_regular_file(path, nullptr, content);
  // Replacing the file behind /dev/stdout would lose all else that is printed.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat printed {};
    if (fstat(stream, &printed) == 0 && printed.st_dev == old.st_dev &&
        printed.st_ino == old.st_ino) {
      std::fflush(stdout);
      return write_all(stream, content);
    }
  }
  if (S_ISREG(old.st_mode)) return replace_regular_file(path, &old, content);
  const Descriptor special(open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
  return special.is_open() ? write_all(special.number(), content) : last_error();
}

}  // namespace

Result<std::string, std::error_code> read_file(const fs::path& path, std::size_t limit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return failure(last_error());
  return read_all(file.number(), limit);
}

Result<std::string, std::error_code> read_standard_input(std::size_t limit) {
  return read_all(STDIN_FILENO, limit);
}

Result<void, std::error_code> replace_file(const fs::path& path, std::string_view content) {
  if (const auto error = write_or_replace(path, content)) return failure(error);
  return {};
}

Result<std::vector<ListedFile>, std::error_code> list_files(const fs::path& folder) {
  std::vector<ListedFile> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code gone;
    if (WorkFile::is_named_like_one(entry->path().filename().native())) continue;
    if (!entry->is_regular_file(gone)) continue;
    const auto modified = entry->last_write_time(gone);
    if (!gone) files.push_back({entry->path(), modified});
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    return failure(error);
  }
  std::ranges::sort(files, {}, &ListedFile::path);
  return files;
}

Result<void, std::error_code> make_folder(const fs::path& folder) {
  if (const auto error = create_folders(folder, is_ours(folder) ? 0700 : 0777)) {
    return failure(error);
  }
  return {};
}

Result<void, std::error_code> remove_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) return failure(error);
  return {};
}

void remove_leftovers(const fs::path& folder) { remove_leftovers_with(folder, "."); }

struct WriteLock::State {
  WorkFile lock;
};

WriteLock::WriteLock(const fs::path& path, Milliseconds patience) {
  const auto target = prepare_target(path);
  if (!target) return;
  const auto deadline = Clock::now() + patience;
  while (!timed_out_) {
    auto lock = WorkFile::lock_of(*target);
    if (lock) state_ = std::make_unique<State>(State{std::move(*lock)});
    if (lock || lock.error() != std::errc::operation_would_block) return;
    timed_out_ = Clock::now() >= deadline;
    std::this_thread::sleep_for(Milliseconds(1));  // flock itself cannot wait with a limit
  }
}

WriteLock::~WriteLock() = default;

}  // namespace inarow::os
