#include "os/posix/work_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdio>
#include <random>

namespace inarow::os {
namespace {

constexpr std::string_view kWorkPrefix = ".inarow-";

bool is_still_at(const Descriptor& opened, const std::filesystem::path& path) {
  struct stat held {};
  struct stat named {};
  return fstat(opened.number(), &held) == 0 && stat(path.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

}  // namespace

WorkFile::WorkFile(std::filesystem::path path, Descriptor descriptor)
    : path_(std::move(path)), descriptor_(std::move(descriptor)) {}

WorkFile::~WorkFile() {
  if (descriptor_.is_open()) unlink(path_.c_str());
}

Result<WorkFile, std::error_code> WorkFile::claim(const std::filesystem::path& path, int flags,
                                                  mode_t mode) {
  Descriptor opened(open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, mode));
  if (!opened.is_open()) return failure(last_error());
  // A file system without locks must still take our files, but shows nothing to be abandoned.
  if (flock(opened.number(), LOCK_EX | LOCK_NB) != 0 &&
      (errno == EWOULDBLOCK || (flags & O_CREAT) == 0)) {
    return failure(last_error());
  }
  // The last holder may have removed it between our open and our lock.
  if (!is_still_at(opened, path)) {
    return failure(std::make_error_code(std::errc::operation_would_block));
  }
  return WorkFile(path, std::move(opened));
}

Result<WorkFile, std::error_code> WorkFile::temporary(const std::filesystem::path& folder,
                                                      mode_t mode) {
  constexpr int kAttempts = 100;
  for (int attempt = 1;; ++attempt) {
    const auto name = fmt::format("{}{:08x}.tmp", kWorkPrefix, std::random_device{}());
    auto file = claim(folder / name, O_WRONLY | O_CREAT | O_EXCL, mode);
    const bool lost_a_race = !file && (file.error() == std::errc::file_exists ||
                                       file.error() == std::errc::operation_would_block);
    if (!lost_a_race || attempt == kAttempts) return file;
  }
}

Result<WorkFile, std::error_code> WorkFile::lock_of(const std::filesystem::path& file) {
  const auto name = fmt::format("{}{}.lock", kWorkPrefix, file.filename().string());
  return claim(file.parent_path() / name, O_WRONLY | O_CREAT, 0666);
}

void WorkFile::remove_if_abandoned(const std::filesystem::path& path) {
  // NFS locks only what is open for writing, but the copy of a read-only file is read-only too.
  if (!claim(path, O_WRONLY, 0)) std::ignore = claim(path, O_RDONLY, 0);
}

bool WorkFile::is_named_like_one(std::string_view name) {
  return name.starts_with(kWorkPrefix) && (name.ends_with(".tmp") || name.ends_with(".lock"));
}

std::error_code WorkFile::rename_to(const std::filesystem::path& target) {
  if (std::rename(path_.c_str(), target.c_str()) != 0) return last_error();
  descriptor_.reset();
  return {};
}

}  // namespace inarow::os
