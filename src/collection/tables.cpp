#include "collection/tables.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "collection/segments.hpp"

namespace inarow::collection {
namespace {

constexpr const char* kGameTables = R"(
  CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    rule INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, k INTEGER NOT NULL,
    set_up TEXT NOT NULL, moves TEXT NOT NULL, rule_is_known INTEGER NOT NULL,
    black INTEGER NOT NULL, white INTEGER NOT NULL, event INTEGER NOT NULL,
    date TEXT NOT NULL, result INTEGER NOT NULL);
  CREATE TABLE segments (id INTEGER PRIMARY KEY, games INTEGER NOT NULL, facts BLOB NOT NULL);
  CREATE TABLE postings (id INTEGER PRIMARY KEY, list BLOB NOT NULL);
  CREATE TABLE stale_segments (id INTEGER PRIMARY KEY);
  CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT OR IGNORE INTO stale_segments VALUES (new.id / 2048);
  END;
  CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    INSERT OR IGNORE INTO stale_segments VALUES (old.id / 2048);
  END;)";
static_assert(kGamesInSegment == 2048);

constexpr std::string_view kPassText = "--";

char side_letter(Side side) { return side == Side::kBlack ? 'B' : 'W'; }
Side side_lettered(char letter) { return letter == 'B' ? Side::kBlack : Side::kWhite; }

bool has_no_tables(Database& database) {
  return database.integer("SELECT count(*) FROM sqlite_master") == 0;
}

std::int64_t name_id(Database& database, std::string_view name) {
  if (name.empty()) return 0;
  if (const auto id = database.integer("SELECT id FROM names WHERE name = ?", name)) return id;
  database.run("INSERT INTO names (name, folded) VALUES (?, ?)", name, folded_name(name));
  return database.last_row();
}

std::string name_with_id(Database& database, std::int64_t id) {
  Rows row = database.query("SELECT name FROM names WHERE id = ?", id);
  return row.next() ? std::string(row.text(0)) : "";
}

}  // namespace

void use_schema(Database& database, const Schema& schema) {
  if (has_no_tables(database)) {
    database.run_script("PRAGMA auto_vacuum = FULL");
    Transaction transaction(database, Transaction::Kind::kWrite);
    // Another process may have come first.
    if (has_no_tables(database)) {
      database.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {} {}",
                                      schema.application, schema.version, kGameTables,
                                      schema.tables)
                              .c_str());
    }
    transaction.commit();
  }
  if (database.integer("PRAGMA application_id") != schema.application) {
    database.fail(Fault::Kind::kDamaged);
  }
  const auto version = database.integer("PRAGMA user_version");
  if (version != schema.version) {
    database.fail(version > schema.version ? Fault::Kind::kNewer : Fault::Kind::kDamaged);
  }
}

std::int64_t insert_game(Database& database, const Entry& entry) {
  const auto black = name_id(database, entry.black);
  const auto white = name_id(database, entry.white);
  const auto event = name_id(database, entry.event);
  const RuleSet& rules = entry.line.rules;
  database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               rule_number(rules.rule()), rules.width(), rules.height(), rules.k(),
               set_up_text(entry.line), moves_text(entry.line), entry.rule_is_known ? 1 : 0, black,
               white, event, entry.date, static_cast<int>(entry.end));
  return database.last_row();
}

Entry read_entry(Database& database, std::int64_t game) {
  Rows row = database.query(
      "SELECT rule, width, height, k, set_up, moves, rule_is_known, black, white, event, date, "
      "result FROM games WHERE id = ?",
      game);
  if (!row.next()) database.fail(Fault::Kind::kDamaged);
  return {read_line(database, row, 0),
          row.integer(6) != 0,
          name_with_id(database, row.integer(7)),
          name_with_id(database, row.integer(8)),
          name_with_id(database, row.integer(9)),
          std::string(row.text(10)),
          static_cast<GameEnd>(row.integer(11) & 3)};
}

RuleSet read_rules(const Database& database, const Rows& row, int column) {
  const auto rule = rule_numbered(row.small(column));
  if (!rule) database.fail(Fault::Kind::kDamaged);
  const auto rules =
      RuleSet::make(*rule, row.small(column + 1), row.small(column + 2), row.small(column + 3));
  if (!rules) database.fail(Fault::Kind::kDamaged);
  return *rules;
}

MainLine read_line(const Database& database, const Rows& row, int column) {
  MainLine line{read_rules(database, row, column)};
  const auto point_at = [&](std::string_view text, std::size_t at) {
    const auto point = records::parse_point_value(text.substr(at, 2));
    if (!point || !line.rules.contains(*point)) database.fail(Fault::Kind::kDamaged);
    return *point;
  };
  const auto set_up = row.text(column + 4);
  if (!set_up.empty()) line.first = side_lettered(set_up[0]);
  for (std::size_t at = 1; at < set_up.size(); at += 3) {
    line.set_up.push_back({point_at(set_up, at + 1), side_lettered(set_up[at])});
  }
  const auto moves = row.text(column + 5);
  line.moves.reserve(moves.size() / 2);
  for (std::size_t at = 0; at < moves.size(); at += 2) {
    line.moves.push_back(moves[at] == kPassText[0] ? kPass : point_at(moves, at));
  }
  return line;
}

std::string set_up_text(const MainLine& line) {
  if (line.set_up.empty() && line.first == Side::kBlack) return "";
  std::string text(1, side_letter(line.first));
  for (const Stone& stone : line.set_up) {
    text += side_letter(stone.side) + records::point_value(stone.point);
  }
  return text;
}

std::string moves_text(const MainLine& line) {
  std::string text;
  for (const Move move : line.moves) {
    text += move == kPass ? std::string(kPassText) : records::point_value(move);
  }
  return text;
}

std::string folded_name(std::string_view name) {
  constexpr auto kFolding = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                           UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                 std::ssize(name), &mapped, kFolding);
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? std::string(name) : std::string(mapped, mapped + size);
}

}  // namespace inarow::collection
