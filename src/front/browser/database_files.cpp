// SQLite's files in a browser, which web/site/databases.js keeps. One thread uses them, so there is
// nothing to lock.
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <random>
#include <string>

#include "base/strings.hpp"
#include "os/host.hpp"

namespace inarow::browser {
namespace {

struct HostFile {
  sqlite3_file base;
  /// SQLite keeps it until the file is closed.
  const char* name;
};

/// The host takes a number, a space and the file's name.
auto ask_about(std::string_view function, sqlite3_file* file, sqlite3_int64 number,
               std::string_view data = {}) {
  return os::ask_host(function,
                      fmt::format("{} {}", number, reinterpret_cast<HostFile*>(file)->name), data);
}

int read_bytes(sqlite3_file* file, void* into, int count, sqlite3_int64 offset) {
  const auto bytes = ask_about("read_database", file, offset, std::to_string(count));
  if (!bytes || std::ssize(*bytes) > count) return SQLITE_IOERR_READ;
  std::fill(std::ranges::copy(*bytes, static_cast<char*>(into)).out,
            static_cast<char*>(into) + count, '\0');
  return std::ssize(*bytes) < count ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

int write_bytes(sqlite3_file* file, const void* from, int count, sqlite3_int64 offset) {
  const std::string_view bytes(static_cast<const char*>(from), count);
  return ask_about("write_database", file, offset, bytes) ? SQLITE_OK : SQLITE_FULL;
}

sqlite3_int64 size_of(const char* name) {
  return parse_number<sqlite3_int64>(os::ask_host("database_size", name).value_or("")).value_or(0);
}

constexpr sqlite3_io_methods kFileMethods{
    .iVersion = 1,
    .xClose = [](sqlite3_file*) { return SQLITE_OK; },
    .xRead = read_bytes,
    .xWrite = write_bytes,
    .xTruncate =
        [](sqlite3_file* file, sqlite3_int64 size) {
          return ask_about("cut_database", file, size) ? SQLITE_OK : SQLITE_IOERR_TRUNCATE;
        },
    .xSync = [](sqlite3_file*, int) { return SQLITE_OK; },
    .xFileSize =
        [](sqlite3_file* file, sqlite3_int64* size) {
          *size = size_of(reinterpret_cast<HostFile*>(file)->name);
          return SQLITE_OK;
        },
    .xLock = [](sqlite3_file*, int) { return SQLITE_OK; },
    .xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; },
    .xCheckReservedLock =
        [](sqlite3_file*, int* is_locked) {
          *is_locked = 0;
          return SQLITE_OK;
        },
    .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
    .xSectorSize = [](sqlite3_file*) { return 0; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return 0; }};

int open_file(sqlite3_vfs* /*system*/, const char* name, sqlite3_file* file, int flags,
              int* granted) {
  // Temporary files, which have no name, are built to stay in memory.
  *reinterpret_cast<HostFile*>(file) = {{name != nullptr ? &kFileMethods : nullptr}, name};
  if (granted != nullptr) *granted = flags;
  return name != nullptr ? SQLITE_OK : SQLITE_CANTOPEN;
}

}  // namespace
}  // namespace inarow::browser

extern "C" int sqlite3_os_init() {
  using namespace inarow;  // NOLINT(google-build-using-namespace): SQLite fixes this one's name
  // SQLite links it into a list of its own.
  static sqlite3_vfs host{
      .iVersion = 1,
      .szOsFile = sizeof(browser::HostFile),
      .mxPathname = 512,
      .zName = "host",
      .xOpen = browser::open_file,
      .xDelete =
          [](sqlite3_vfs*, const char* name, int) {
            return os::ask_host("cut_database", fmt::format("0 {}", name)) ? SQLITE_OK
                                                                           : SQLITE_IOERR_DELETE;
          },
      .xAccess =
          [](sqlite3_vfs*, const char* name, int, int* exists) {
            *exists = browser::size_of(name) > 0 ? 1 : 0;
            return SQLITE_OK;
          },
      .xFullPathname =
          [](sqlite3_vfs*, const char* name, int size, char* full) {
            sqlite3_snprintf(size, full, "%s", name);
            return SQLITE_OK;
          },
      .xRandomness =
          [](sqlite3_vfs*, int count, char* bytes) {
            std::generate_n(bytes, count, std::minstd_rand(std::random_device{}()));
            return count;
          },
      .xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; }};
  return sqlite3_vfs_register(&host, 1);
}

extern "C" int sqlite3_os_end() { return SQLITE_OK; }
