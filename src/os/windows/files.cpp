#include "os/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <random>
#include <thread>

#include "os/digest.hpp"
#include "os/windows/console.hpp"

namespace inarow::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr const wchar_t* kTemporaryPattern = L".inarow-*.tmp";

bool has_attribute(const fs::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// A reader, a virus scanner or another writer's rename keeps others from a file for a moment.
template <class Attempt>
std::error_code with_patience(Attempt succeeds) {
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  while (!succeeds()) {
    const auto error = last_error();
    const bool may_pass =
        error == std::errc::permission_denied || error == std::errc::device_or_resource_busy;
    if (!may_pass || Clock::now() >= deadline) return error;
    std::this_thread::sleep_for(Milliseconds(2));
  }
  return {};
}

Result<Handle, std::error_code> open_existing(const fs::path& path, DWORD access) {
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
    return failure(std::make_error_code(std::errc::is_a_directory));
  }
  Handle file;
  const auto error = with_patience([&] {
    file.reset(CreateFileW(path.c_str(), access, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    return file.is_open();
  });
  if (error) return failure(error);
  return file;
}

Result<std::string, std::error_code> read_all(HANDLE file, std::size_t limit) {
  const auto too_large = std::make_error_code(std::errc::file_too_large);
  std::string content;
  if (LARGE_INTEGER size{}; GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &size)) {
    if (static_cast<std::size_t>(size.QuadPart) > limit) return failure(too_large);
    content.reserve(size.QuadPart);
  }
  std::array<char, 1 << 16> block{};
  DWORD count = 0;
  while (ReadFile(file, block.data(), static_cast<DWORD>(block.size()), &count, nullptr)) {
    if (count == 0) return content;
    if (content.size() + count > limit) return failure(too_large);
    content.append(block.data(), count);
  }
  if (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF) return content;
  return failure(last_error());
}

std::error_code write_all(const Handle& file, std::string_view content) {
  for (DWORD count = 0; !content.empty(); content.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(content.size(), 1 << 24));
    if (!WriteFile(file.get(), content.data(), size, &count, nullptr)) return last_error();
  }
  return {};
}

/// Calls `visit` with each entry whose path fits `pattern`.
template <class Visit>
std::error_code for_each_entry(const fs::path& pattern, Visit visit) {
  WIN32_FIND_DATAW entry{};
  const HANDLE search = FindFirstFileW(pattern.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return last_error();
  const std::unique_ptr<void, decltype(&FindClose)> closer(search, FindClose);
  do visit(entry);
  while (FindNextFileW(search, &entry));
  return GetLastError() == ERROR_NO_MORE_FILES ? std::error_code{} : last_error();
}

/// In full, which also turns a reserved name such as NUL into that of its device.
fs::path full_path(const fs::path& path) {
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(
      GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return full;
}

fs::path past_links(const fs::path& path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return path;
  const auto file = open_existing(path, 0);
  if (!file) return path;
  std::wstring real(GetFinalPathNameByHandleW(file->get(), nullptr, 0, 0), L'\0');
  real.resize(
      GetFinalPathNameByHandleW(file->get(), real.data(), static_cast<DWORD>(real.size()), 0));
  return real.empty() ? path : fs::path(real);
}

std::error_code create_folders(const fs::path& folder) {
  if (has_attribute(folder, FILE_ATTRIBUTE_DIRECTORY)) return {};
  if (CreateDirectoryW(folder.c_str(), nullptr)) return {};
  if (GetLastError() == ERROR_PATH_NOT_FOUND && folder.has_relative_path()) {
    if (const auto error = create_folders(folder.parent_path())) return error;
    if (CreateDirectoryW(folder.c_str(), nullptr)) return {};
  }
  if (GetLastError() != ERROR_ALREADY_EXISTS) return last_error();
  if (has_attribute(folder, FILE_ATTRIBUTE_DIRECTORY)) return {};
  return std::make_error_code(std::errc::not_a_directory);
}

/// By its handle, so that it is never closed under its temporary name and taken for a leftover.
std::error_code rename_open_file(const Handle& file, const fs::path& target) {
  const std::wstring& name = target.native();
  std::vector<std::byte> request(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
  auto* const fields = reinterpret_cast<FILE_RENAME_INFO*>(request.data());
  fields->ReplaceIfExists = TRUE;
  fields->FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
  std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileName)], name.data(), fields->FileNameLength);
  return with_patience([&] {
    return SetFileInformationByHandle(file.get(), FileRenameInfo, fields,
                                      static_cast<DWORD>(request.size()));
  });
}

std::error_code replace_regular_file(const fs::path& target, std::string_view content) {
  if (has_attribute(target, FILE_ATTRIBUTE_DIRECTORY)) {
    return std::make_error_code(std::errc::is_a_directory);
  }
  if (has_attribute(target, FILE_ATTRIBUTE_READONLY)) {
    return std::make_error_code(std::errc::permission_denied);
  }
  const fs::path folder = target.parent_path();
  if (const auto error = create_folders(folder)) return error;
  remove_leftovers(folder);

  // Nobody may delete it while it is open, so one that can be deleted is a leftover.
  const fs::path temporary = folder / fmt::format(".inarow-{:08x}.tmp", std::random_device{}());
  Handle file(CreateFileW(temporary.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr,
                          CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!file.is_open()) return last_error();
  auto error = write_all(file, content);
  if (!error) error = FlushFileBuffers(file.get()) ? rename_open_file(file, target) : last_error();
  file.reset();
  if (error) DeleteFileW(temporary.c_str());
  return error;
}

std::error_code write_or_replace(const fs::path& path, std::string_view content) {
  const fs::path full = full_path(path);
  if (!full.native().starts_with(LR"(\\.\)"))
    return replace_regular_file(past_links(full), content);
  const auto device = open_existing(full, GENERIC_WRITE);
  return device ? write_all(*device, content) : device.error();
}

std::chrono::nanoseconds since_2000(const FILETIME& time) {
  constexpr std::int64_t kTicksTo2000 = 125'911'584'000'000'000;
  constexpr std::int64_t kTicksInACentury = 31'557'600'000'000'000;
  const auto ticks = std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
  return std::chrono::nanoseconds(
      100 * (std::clamp(ticks, kTicksTo2000, kTicksTo2000 + kTicksInACentury) - kTicksTo2000));
}

}  // namespace

Result<std::string, std::error_code> read_file(const fs::path& path, std::size_t limit) {
  return open_existing(path, GENERIC_READ).and_then([limit](const Handle& file) {
    return read_all(file.get(), limit);
  });
}

Result<std::string, std::error_code> read_standard_input(std::size_t limit) {
  if (!is_terminal(Stream::kInput)) return read_all(handle_of(Stream::kInput), limit);
  std::string typed;
  while (typed.size() <= limit) {
    const std::string line = read_some_input().value_or("");
    if (line.empty()) return typed;
    typed += line;
  }
  return failure(std::make_error_code(std::errc::file_too_large));
}

Result<void, std::error_code> replace_file(const fs::path& path, std::string_view content) {
  if (const auto error = write_or_replace(path, content)) return failure(error);
  return {};
}

// MinGW's std::filesystem gives times in whole seconds, too coarse to tell the last game played.
Result<std::vector<ListedFile>, std::error_code> list_files(const fs::path& folder) {
  using ListedTime = fs::file_time_type;
  FILETIME now{};
  GetSystemTimeAsFileTime(&now);
  const ListedTime file_now = ListedTime::clock::now();
  std::vector<ListedFile> files;
  const auto error = for_each_entry(folder / "*", [&](const WIN32_FIND_DATAW& entry) {
    const std::wstring_view name = entry.cFileName;
    if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return;
    if (name.starts_with(L".inarow-") && name.ends_with(L".tmp")) return;
    const auto age = since_2000(now) - since_2000(entry.ftLastWriteTime);
    files.push_back(
        {folder / name, file_now - std::chrono::duration_cast<ListedTime::duration>(age)});
  });
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    return failure(error);
  }
  std::ranges::sort(files, {}, &ListedFile::path);
  return files;
}

Result<void, std::error_code> visit_folder(const fs::path& folder,
                                           const std::function<void(const FolderEntry&)>& visit) {
  using namespace std::chrono_literals;
  constexpr auto kFrom1970To2000 = 946'684'800s;
  const auto error = for_each_entry(folder / "*", [&](const WIN32_FIND_DATAW& entry) {
    if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return;
    const std::string name = narrow(entry.cFileName);
    const FileTime modified = kFrom1970To2000 + since_2000(entry.ftLastWriteTime);
    const auto identity = digest(name, {modified.count(), entry.nFileSizeLow});
    // Files get their times from a clock that ticks every 16 milliseconds, or on FAT two seconds.
    const FileTime tick = modified % 1s == 0s ? FileTime(2s) : FileTime(40ms);
    const bool is_settled = std::chrono::abs(file_time_now() - modified) >= tick;
    visit({name, identity, [&] { return FileStamp{modified, is_settled ? identity : 0}; }});
  });
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    return failure(error);
  }
  return {};
}

// FAT does not note a change to a folder, and the listing tells all about the files.
std::int64_t digest_of(const fs::path& /*path*/) { return 0; }

bool may_exist(const fs::path& path) {
  return GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES ||
         last_error() != std::errc::no_such_file_or_directory;
}

Result<void, std::error_code> make_folder(const fs::path& folder) {
  if (const auto error = create_folders(full_path(folder))) return failure(error);
  return {};
}

Result<void, std::error_code> remove_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) return failure(error);
  return {};
}

void remove_leftovers(const fs::path& folder) {
  for_each_entry(folder / kTemporaryPattern, [&](const WIN32_FIND_DATAW& entry) {
    DeleteFileW((folder / entry.cFileName).c_str());
  });
}

}  // namespace inarow::os
