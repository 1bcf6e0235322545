#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "collection/entry.hpp"
#include "collection/sql.hpp"

// The tables of games, which the collection and the index of saves both have. docs/collection.md
// describes them.
namespace inarow::collection {

struct Schema {
  /// SQLite's application_id, which tells our files from others.
  int application;
  int version;
  /// Besides the tables of games.
  const char* tables;
};

/// Makes the tables in an empty database, and otherwise checks that they are those of `schema`.
void use_schema(Database& database, const Schema& schema);

/// Gives its id. Until update_index() it cannot be found.
std::int64_t insert_game(Database& database, const Entry& entry);
[[nodiscard]] Entry read_entry(Database& database, std::int64_t game);
/// From a row that has rule, width, height, k, set_up and moves, beginning at `column`.
[[nodiscard]] MainLine read_line(const Database& database, const Rows& row, int column);
/// From the first four of those.
[[nodiscard]] RuleSet read_rules(const Database& database, const Rows& row, int column);

/// The columns `set_up` and `moves`.
[[nodiscard]] std::string set_up_text(const MainLine& line);
[[nodiscard]] std::string moves_text(const MainLine& line);
/// Without case, accents or width, as names are compared.
[[nodiscard]] std::string folded_name(std::string_view name);

}  // namespace inarow::collection
