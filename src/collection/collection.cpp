#include "collection/collection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "collection/search.hpp"
#include "collection/segments.hpp"
#include "collection/tables.hpp"
#include "os/files.hpp"
#include "records/read.hpp"
#include "records/sgf.hpp"

namespace inarow::collection {
namespace {

/// Its application id reads "inac".
constexpr Schema kCollectionSchema{0x696E6163, kSchemaVersion, R"(
  CREATE TABLE sources (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
  CREATE TABLE records (game INTEGER PRIMARY KEY, source INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL UNIQUE, sgf TEXT NOT NULL);
  CREATE INDEX records_by_source ON records (source);
  CREATE INDEX games_by_rules ON games (rule, width, height, k, rule_is_known);)"};

/// Does `work` in a transaction. Where there is no file, an empty database stands in for it.
template <class Work>
auto transact(const std::filesystem::path& path, Transaction::Kind kind, Work work) {
  return attempt([&] {
    Database database(os::may_exist(path) ? path : std::filesystem::path());
    use_schema(database, kCollectionSchema);
    Transaction transaction(database, kind);
    auto result = work(database);
    transaction.commit();
    return result;
  });
}

std::int64_t fingerprint_of(const Entry& entry, const records::Record& record, Rule rule) {
  // Opening books differ in their variations, and may well share a main line.
  int side_moves = -static_cast<int>(record.main_line().size());
  for (records::NodeId node = 0; node < record.node_count(); ++node) {
    side_moves += record.turn(node) ? 1 : 0;
  }
  const RuleSet& rules = entry.line.rules;
  const std::string all = fmt::format(
      "{} {} {} {} {} {} {} {}\n{}\n{}\n{}\n{}\n{}", rule_number(rule), rules.width(),
      rules.height(), rules.k(), set_up_text(entry.line), moves_text(entry.line), side_moves,
      end_code(entry.end), entry.black, entry.white, entry.event, entry.date, record.header("RO"));
  std::uint64_t hash = 0;
  for (const char byte : all) hash = scramble(hash + static_cast<unsigned char>(byte));
  return static_cast<std::int64_t>(hash);
}

std::int64_t source_id(Database& database, std::string_view name) {
  if (const auto id = database.integer("SELECT id FROM sources WHERE name = ?", name)) return id;
  database.run("INSERT INTO sources (name) VALUES (?)", name);
  return database.last_row();
}

/// A game whose rule was only assumed is the same game under any rule.
bool is_here(Database& database, const Entry& entry, const records::Record& record) {
  return std::ranges::any_of(kRules, [&](Rule rule) {
    const bool matches_any = rule == entry.line.rules.rule() || !entry.rule_is_known;
    return database.integer(
               "SELECT game FROM records JOIN games ON id = game "
               "WHERE fingerprint = ? AND (? OR NOT rule_is_known)",
               fingerprint_of(entry, record, rule), matches_any ? 1 : 0) != 0;
  });
}

bool add_if_new(Database& database, const NewGame& added) {
  const records::Record& record = added.game.record;
  const Entry entry = Entry::of(record, added.game.position);
  if (is_here(database, entry, record)) return false;
  const auto fingerprint = fingerprint_of(entry, record, entry.line.rules.rule());
  const auto source = source_id(database, added.source);
  database.run("INSERT INTO records VALUES (?, ?, ?, ?)", insert_game(database, entry), source,
               fingerprint, records::write_sgf(record));
  return true;
}

}  // namespace

Result<int, Fault> Collection::add(std::span<const NewGame> games) const {
  if (games.empty()) return 0;
  return attempt([&] {
    Database database(path_);
    use_schema(database, kCollectionSchema);
    // The changes stay in memory until the commit, so readers are kept out only then.
    database.run_script("PRAGMA cache_size = -32768");
    Transaction transaction(database, Transaction::Kind::kWrite);
    int added = 0;
    for (const NewGame& game : games) added += add_if_new(database, game) ? 1 : 0;
    if (added == 0) return added;
    update_index(database);
    transaction.commit();
    return added;
  });
}

Result<int, Fault> Collection::remove(std::span<const std::int64_t> sources) const {
  return transact(path_, Transaction::Kind::kWrite, [&](Database& database) {
    int removed = 0;
    for (const auto source : sources) {
      database.run("DELETE FROM games WHERE id IN (SELECT game FROM records WHERE source = ?)",
                   source);
      removed += database.run("DELETE FROM records WHERE source = ?", source);
      database.run("DELETE FROM sources WHERE id = ?", source);
    }
    database.run(
        "DELETE FROM names WHERE id NOT IN "
        "(SELECT black FROM games UNION SELECT white FROM games UNION SELECT event FROM games)");
    update_index(database);
    return removed;
  });
}

Result<void, Fault> Collection::rebuild() const {
  const auto rebuilt = transact(path_, Transaction::Kind::kWrite, [](Database& database) {
    database.run_script("REINDEX");
    rebuild_index(database);
    return true;
  });
  return rebuilt.map([](bool) {});
}

Result<Found, Fault> Collection::find(const Query& query) const {
  return transact(path_, Transaction::Kind::kRead,
                  [&](Database& database) { return search(database, query); });
}

Result<Contents, Fault> Collection::contents() const {
  return transact(path_, Transaction::Kind::kRead, [](Database& database) {
    Contents contents;
    for (Rows row = database.query("SELECT id, name, (SELECT count(*) FROM records "
                                   "WHERE source = sources.id) FROM sources ORDER BY id DESC");
         row.next();) {
      contents.sources.push_back({row.integer(0), std::string(row.text(1)), row.small(2)});
      contents.games += row.small(2);
    }
    for (Rows row = database.query("SELECT rule, width, height, k, count(*), rule_is_known "
                                   "FROM games GROUP BY 1, 2, 3, 4, 6 ORDER BY 5 DESC");
         row.next();) {
      contents.shelves.push_back({read_rules(database, row, 0), row.small(4), row.small(5) != 0});
    }
    return contents;
  });
}

Result<std::optional<records::Record>, Fault> Collection::record(std::int64_t game) const {
  return transact(path_, Transaction::Kind::kRead, [&](Database& database) {
    std::optional<records::Record> record;
    Rows row = database.query("SELECT sgf FROM records WHERE game = ?", game);
    if (!row.next()) return record;
    auto read = records::read_records(row.text(0), {.format = records::Format::kSgf});
    if (!read) database.fail(Fault::Kind::kDamaged);
    record = std::move(read->games.front());
    return record;
  });
}

Collection users_collection(const std::filesystem::path& data_folder) {
  return Collection(data_folder / "collection.db");
}

}  // namespace inarow::collection
