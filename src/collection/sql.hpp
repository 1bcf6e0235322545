#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "base/result.hpp"
#include "collection/fault.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's handles, owned. A failure is thrown as a Fault, which `attempt` turns into a value
// before it leaves this folder. SQL is always a literal, and every value is bound.
namespace inarow::collection {

class Database;
using Blob = std::span<const std::byte>;

/// The rows of one query. It must end before the same SQL is run again.
class Rows {
 public:
  Rows(const Database& database, sqlite3_stmt* statement);

  /// Moves to the next row, which at first is the first. False if there is none.
  [[nodiscard]] bool next();
  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] int small(int column) const { return static_cast<int>(integer(column)); }
  /// These last until the next row.
  [[nodiscard]] std::string_view text(int column) const;
  [[nodiscard]] Blob blob(int column) const;

 private:
  friend class Database;
  void bind(int place, std::int64_t number);
  void bind(int place, std::string_view words);
  void bind(int place, Blob bytes);

  const Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
 public:
  /// Creates the file and its folder if need be. An empty path gives a database in memory.
  explicit Database(std::filesystem::path path);

  /// Statements that take no values and give no rows.
  void run_script(const char* sql);
  template <class... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    Rows rows(*this, prepared(sql));
    [[maybe_unused]] int place = 0;
    (rows.bind(++place, values), ...);
    return rows;
  }
  /// Gives how many rows it changed.
  template <class... Values>
  int run(const char* sql, const Values&... values) {
    std::ignore = query(sql, values...).next();
    return changes();
  }
  /// The first value of the first row; 0 if there is none.
  template <class... Values>
  [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.integer(0) : 0;
  }
  /// The first value of every row.
  template <class... Values>
  [[nodiscard]] std::vector<std::int64_t> integers(const char* sql, const Values&... values) {
    std::vector<std::int64_t> all;
    for (Rows rows = query(sql, values...); rows.next();) all.push_back(rows.integer(0));
    return all;
  }
  [[nodiscard]] std::int64_t last_row() const;

  /// Throws unless SQLite's `status` is one of success.
  void check(int status) const;
  [[noreturn]] void fail(Fault::Kind kind) const { throw Fault{kind, path_}; }

 private:
  friend class Transaction;
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  [[nodiscard]] sqlite3_stmt* prepared(const char* sql);
  [[nodiscard]] int changes() const;

  std::filesystem::path path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  /// By the address of their SQL.
  std::map<const char*, Statement> statements_;
};

/// Rolls back unless it is committed. One that only reads sees a single state throughout.
class Transaction {
 public:
  enum class Kind { kRead, kWrite };

  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit() { database_.run_script("COMMIT"); }

 private:
  Database& database_;
};

template <class Work>
[[nodiscard]] Result<std::invoke_result_t<Work>, Fault> attempt(Work work) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      work();
      return {};
    } else {
      return work();
    }
  } catch (const Fault& fault) {
    return failure(fault);
  }
}

}  // namespace inarow::collection
