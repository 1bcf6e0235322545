#include "collection/sql.hpp"

#include <sqlite3.h>

#include <utility>

#include "os/files.hpp"

namespace inarow::collection {
namespace {

/// Writers take turns, and each holds the file for a fraction of a second.
constexpr int kMillisecondsOfPatience = 10'000;

std::errc system_cause(int status) {
  switch (status) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return std::errc::device_or_resource_busy;
    case SQLITE_FULL: return std::errc::no_space_on_device;
    case SQLITE_NOMEM: return std::errc::not_enough_memory;
    case SQLITE_TOOBIG: return std::errc::file_too_large;
    case SQLITE_PERM:
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN: return std::errc::permission_denied;
    default: return std::errc::io_error;
  }
}

}  // namespace

Rows::Rows(const Database& database, sqlite3_stmt* statement)
    : database_(database), statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  database_.check(status);
  return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Rows::text(int column) const {
  const Blob bytes = blob(column);
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Blob Rows::blob(int column) const {
  const auto* bytes = static_cast<const std::byte*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Rows::bind(int place, std::int64_t number) {
  database_.check(sqlite3_bind_int64(statement_.get(), place, number));
}

void Rows::bind(int place, std::string_view words) {
  // A null pointer would bind NULL.
  database_.check(sqlite3_bind_text64(statement_.get(), place, words.empty() ? "" : words.data(),
                                      words.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int place, Blob bytes) {
  database_.check(
      sqlite3_bind_blob64(statement_.get(), place, bytes.data(), bytes.size(), SQLITE_TRANSIENT));
}

Database::Database(std::filesystem::path path)
    : path_(std::move(path)), handle_(nullptr, sqlite3_close) {
  if (path_.has_parent_path()) {
    const auto made = os::make_folder(path_.parent_path());
    if (!made) throw Fault{Fault::Kind::kSystem, path_, made.error()};
  }
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(path_.empty() ? ":memory:" : path_.string().c_str(), &handle,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, kMillisecondsOfPatience);
}

void Database::run_script(const char* sql) {
  check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

std::int64_t Database::last_row() const { return sqlite3_last_insert_rowid(handle_.get()); }

int Database::changes() const { return sqlite3_changes(handle_.get()); }

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  // Our SQL is fixed, so the last two mean that the tables are not as we left them.
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR ||
      status == SQLITE_CONSTRAINT) {
    fail(Fault::Kind::kDamaged);
  }
  throw Fault{Fault::Kind::kSystem, path_, std::make_error_code(system_cause(status))};
}

sqlite3_stmt* Database::prepared(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) {
    return known->second.get();
  }
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
  statements_.emplace(sql, Statement(statement, sqlite3_finalize));
  return statement;
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  database.run_script(kind == Kind::kWrite ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* const handle = database_.handle_.get();
  if (sqlite3_get_autocommit(handle) == 0) {
    sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace inarow::collection
