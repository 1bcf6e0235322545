// Windows cannot rename over a file that is open, so a lock is no open file but a name in the
// kernel, which goes when its holder does.
#include <fmt/format.h>

#include <algorithm>
#include <cwctype>
#include <thread>

#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/windows/win32.hpp"

namespace inarow::os {
namespace {

/// False if someone else has the name. `held` stays closed too where no name can be made.
bool try_lock(std::string_view kind, const std::filesystem::path& path, Handle& held) {
  std::error_code ignored;
  std::wstring place = std::filesystem::absolute(path, ignored).lexically_normal().native();
  std::ranges::transform(place, place.begin(), std::towlower);
  const auto name = fmt::format("Global\\inarow-{}-{:x}", kind, std::hash<std::wstring>{}(place));
  const HANDLE event = CreateEventW(nullptr, TRUE, FALSE, widen(name).c_str());
  const bool is_taken = GetLastError() == ERROR_ALREADY_EXISTS;
  held.reset(event);
  if (is_taken) held.reset();
  return !is_taken;
}

}  // namespace

struct FileLock::State {
  Handle name;
};

FileLock::FileLock(const std::filesystem::path& path) : state_(std::make_unique<State>()) {
  const bool exists = GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES;
  contended_ = exists && !try_lock("file", path, state_->name);
}

FileLock::~FileLock() = default;

struct WriteLock::State {
  Handle name;
};

WriteLock::WriteLock(const std::filesystem::path& path, Milliseconds patience)
    : state_(std::make_unique<State>()) {
  const auto deadline = Clock::now() + patience;
  while (!timed_out_ && !try_lock("write", path, state_->name)) {
    timed_out_ = Clock::now() >= deadline;
    std::this_thread::sleep_for(Milliseconds(1));
  }
}

WriteLock::~WriteLock() = default;

}  // namespace inarow::os
