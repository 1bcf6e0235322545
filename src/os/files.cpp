#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <thread>

namespace inarow::os {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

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

std::error_code write_durably(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const auto count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) content.remove_prefix(count);
  }
  return fsync(descriptor) == 0 ? std::error_code{} : last_error();
}

/// Hidden, and distinct for each writer, so that two copies of the program never share one.
std::filesystem::path temporary_beside(const std::filesystem::path& path) {
  const auto thread = std::hash<std::thread::id>{}(std::this_thread::get_id()) % 1'000'000;
  return path.parent_path() / ("." + path.filename().string() + "." + std::to_string(getpid()) +
                               "-" + std::to_string(thread) + ".tmp");
}

}  // namespace

Result<std::string, std::error_code> read_file(const std::filesystem::path& path,
                                               std::size_t limit) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return failure(last_error());
  auto content = read_all(descriptor, limit);
  close(descriptor);
  return content;
}

Result<std::string, std::error_code> read_standard_input(std::size_t limit) {
  return read_all(STDIN_FILENO, limit);
}

Result<void, std::error_code> replace_file(const std::filesystem::path& path,
                                           std::string_view content) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) return failure(error);

  const auto temporary = temporary_beside(path);
  const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0) return failure(last_error());
  error = write_durably(descriptor, content);
  if (close(descriptor) != 0 && !error) error = last_error();
  if (!error) std::filesystem::rename(temporary, path, error);
  if (!error) return {};
  unlink(temporary.c_str());
  return failure(error);
}

}  // namespace inarow::os
