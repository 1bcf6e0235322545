// Files in the browser's storage, which web/site/storage.js keeps.
#include "os/files.hpp"

#include <sstream>

#include "os/digest.hpp"
#include "os/environment.hpp"
#include "os/file_lock.hpp"
#include "os/host.hpp"

namespace inarow::os {

std::filesystem::path data_folder() { return "data"; }
std::filesystem::path config_folder() { return "config"; }

Result<std::string, std::error_code> read_file(const std::filesystem::path& path,
                                               std::size_t limit) {
  auto content = ask_host("read_file", path.native());
  if (content && content->size() > limit)
    return failure(make_error_code(std::errc::file_too_large));
  return content;
}

Result<void, std::error_code> replace_file(const std::filesystem::path& path,
                                           std::string_view content) {
  return ask_host("replace_file", path.native(), content).map([](const std::string&) {});
}

Result<void, std::error_code> remove_file(const std::filesystem::path& path) {
  return ask_host("remove_file", path.native()).map([](const std::string&) {});
}

Result<std::vector<ListedFile>, std::error_code> list_files(const std::filesystem::path& folder) {
  const auto listing = ask_host("list_files", folder.native());
  if (!listing) return failure(listing.error());
  std::vector<ListedFile> files;
  std::istringstream lines(*listing);
  std::string name;
  for (std::int64_t modified = 0; lines >> modified && std::getline(lines.ignore(), name);) {
    files.push_back({folder / name, std::filesystem::file_time_type(Milliseconds(modified))});
  }
  return files;
}

// No two writes of a tab have the same time.
Result<void, std::error_code> visit_folder(const std::filesystem::path& folder,
                                           const std::function<void(const FolderEntry&)>& visit) {
  return list_files(folder).map([&](const std::vector<ListedFile>& files) {
    for (const ListedFile& file : files) {
      const std::string name = file.path.filename();
      const auto modified = std::chrono::duration_cast<FileTime>(file.modified.time_since_epoch());
      const auto identity = digest(name, {modified.count()});
      visit({name, identity, [&] { return FileStamp{modified, identity}; }});
    }
  });
}

std::int64_t digest_of(const std::filesystem::path& /*path*/) { return 0; }

// Storage has no folders, and it keeps nothing of a database that is only read.
bool may_exist(const std::filesystem::path& /*path*/) { return true; }
Result<void, std::error_code> make_folder(const std::filesystem::path& /*folder*/) { return {}; }

// A value is stored whole or not at all.
void remove_leftovers(const std::filesystem::path& /*folder*/) {}

// A tab reads, changes and writes a file within one turn of its script, and tabs write only as
// their one user acts or their computer moves. Storage offers no lock that could be waited for.
struct WriteLock::State {};
WriteLock::WriteLock(const std::filesystem::path& /*path*/, Milliseconds /*patience*/) {}
WriteLock::~WriteLock() = default;

struct FileLock::State {};
FileLock::FileLock(const std::filesystem::path& /*path*/) {}
FileLock::~FileLock() = default;

}  // namespace inarow::os
