#include "collection/save_index.hpp"

#include <utility>

#include "collection/save_sync.hpp"
#include "collection/search.hpp"
#include "collection/segments.hpp"
#include "collection/tables.hpp"
#include "os/files.hpp"

namespace inarow::collection {
namespace {

/// Its application id reads "inai". Raise the version when a save comes to be read differently.
constexpr Schema kSaveSchema{0x696E6169, 1, R"(
  CREATE TABLE saves (
    game INTEGER PRIMARY KEY, name TEXT NOT NULL, id TEXT NOT NULL,
    identity INTEGER NOT NULL, digest INTEGER NOT NULL,
    modified INTEGER NOT NULL, noticed INTEGER NOT NULL,
    started TEXT NOT NULL, level INTEGER NOT NULL, outcome INTEGER NOT NULL);
  CREATE INDEX saves_by_id ON saves (id);
  CREATE INDEX saves_by_identity ON saves (identity, digest);
  CREATE INDEX saves_by_noticed ON saves (noticed);
  CREATE INDEX saves_by_modified ON saves (modified, name, outcome);
  CREATE TABLE totals (rule, width, height, k, level, outcome, games,
    PRIMARY KEY (rule, width, height, k, level, outcome));
  CREATE TRIGGER save_added AFTER INSERT ON saves BEGIN
    INSERT INTO totals
      SELECT rule, width, height, k, new.level, new.outcome, 1 FROM games WHERE id = new.game
      ON CONFLICT (rule, width, height, k, level, outcome) DO UPDATE SET games = games + 1;
  END;
  CREATE TRIGGER save_removed AFTER DELETE ON saves BEGIN
    UPDATE totals SET games = games - 1 WHERE level = old.level AND outcome = old.outcome AND
      (rule, width, height, k) = (SELECT rule, width, height, k FROM games WHERE id = old.game);
    DELETE FROM games WHERE id = old.game AND old.outcome >= 0;
  END;
  CREATE TABLE folder (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL);)"};

/// Appends those saves of the range that were last changed within some span of time.
void list_span(Database& database, const SaveRange& range, std::int64_t after, std::int64_t until,
               std::vector<std::int64_t>& games) {
  const auto wanted = std::int64_t{range.offset} + range.limit - std::ssize(games);
  const auto more = database.integers(
      "SELECT game FROM saves WHERE modified > ? AND modified <= ? AND outcome BETWEEN 0 AND ? "
      "ORDER BY modified DESC, name DESC LIMIT ?",
      after, until, range.only_unfinished ? SaveFacts::kUnfinished : INT32_MAX, wanted);
  games.insert(games.end(), more.begin(), more.end());
}

std::vector<IndexedSave> saves_in(Database& database, const SaveRange& range) {
  // A date in the future comes from a wrong clock, and must not outrank what was just played.
  const auto soon = (os::file_time_now() + std::chrono::seconds(10)).count();
  std::vector<std::int64_t> games;
  list_span(database, range, INT64_MIN, soon, games);
  list_span(database, range, soon, INT64_MAX, games);
  std::vector<IndexedSave> saves;
  for (auto rank = static_cast<std::size_t>(range.offset); rank < games.size(); ++rank) {
    Rows row = database.query(
        "SELECT name, saves.id, started, level, outcome, rule, width, height, k, set_up, moves "
        "FROM saves JOIN games ON games.id = game WHERE game = ?",
        games[rank]);
    if (!row.next()) database.fail(Fault::Kind::kDamaged);
    saves.push_back(
        {std::string(row.text(0)),
         {std::string(row.text(1)), std::string(row.text(2)), row.small(3), row.small(4)},
         read_line(database, row, 5)});
  }
  return saves;
}

std::vector<SaveTotal> totals_in(Database& database) {
  std::vector<SaveTotal> totals;
  for (Rows row = database.query("SELECT * FROM totals WHERE games > 0"); row.next();) {
    totals.push_back({read_rules(database, row, 0), row.small(4), row.small(5), row.small(6)});
  }
  return totals;
}

}  // namespace

SaveIndex::SaveIndex(std::filesystem::path folder, std::filesystem::path file, Reader read)
    : folder_(std::move(folder)), file_(std::move(file)), read_(std::move(read)) {}

SaveIndex::~SaveIndex() = default;

Result<SaveList, Fault> SaveIndex::list(const SaveRange& range) {
  SaveList list;
  const auto done = use(range.check, [&](Database& database, std::vector<std::string> damaged) {
    const Transaction transaction(database, Transaction::Kind::kRead);
    list = {saves_in(database, range), totals_in(database), std::move(damaged)};
  });
  return done.map([&] { return std::move(list); });
}

std::optional<std::string> SaveIndex::open(std::string_view id) {
  std::optional<std::string> name;
  std::ignore = use(Check::kGlance, [&](Database& database, const auto&) {
    database.run("UPDATE saves SET noticed = ? WHERE id = ?", os::file_time_now().count(), id);
    Rows row = database.query("SELECT name FROM saves WHERE id = ?", id);
    if (row.next()) name = row.text(0);
  });
  return name;
}

Result<Found, Fault> SaveIndex::find(const Query& query, Check check) {
  Found found;
  const auto done = use(check, [&](Database& database, const auto&) {
    // Positions are indexed only now, as most players never look them up.
    Transaction transaction(database, Transaction::Kind::kWrite);
    update_index(database);
    found = search(database, query);
    for (FoundGame& game : found.games) {
      Rows row = database.query("SELECT id FROM saves WHERE game = ?", game.id);
      if (row.next()) game.save = row.text(0);
    }
    transaction.commit();
  });
  return done.map([&] { return std::move(found); });
}

Result<void, Fault> SaveIndex::rebuild() {
  in_memory_.reset();
  if (!file_.empty() && os::may_exist(file_)) {
    const auto emptied = os::replace_file(file_, "");
    if (!emptied) return failure(Fault{Fault::Kind::kSystem, file_, emptied.error()});
  }
  return use(Check::kEveryFile, [](Database&, const auto&) {});
}

Result<void, Fault> SaveIndex::use(Check check, const Work& work) {
  const auto work_on = [&](Database& database) {
    // A power cut may cost the index, and nothing else.
    database.run_script("PRAGMA synchronous = OFF");
    use_schema(database, kSaveSchema);
    work(database, sync_saves(database, folder_, read_, check));
  };
  // Whoever has saved nothing gets no file either.
  if (!file_.empty() && os::may_exist(folder_)) {
    const auto work_on_file = [&] {
      Database database(file_);
      work_on(database);
    };
    auto done = attempt(work_on_file);
    if (!done && done.error().kind != Fault::Kind::kSystem && os::replace_file(file_, "")) {
      done = attempt(work_on_file);
    }
    if (done || done.error().path == folder_) return done;
  }
  return attempt([&] {
    if (!in_memory_) in_memory_ = std::make_unique<Database>(std::filesystem::path());
    work_on(*in_memory_);
  });
}

}  // namespace inarow::collection
