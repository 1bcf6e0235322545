#include "collection/save_sync.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>

#include "collection/tables.hpp"
#include "os/files.hpp"

namespace inarow::collection {
namespace {

/// How many of the saves that were last played or opened a glance examines.
constexpr int kWatchedSaves = 100;
/// Others may use the index between one transaction and the next.
constexpr std::size_t kSavesInTransaction = 2000;

struct KnownSave {
  std::int64_t identity;
  std::int64_t digest;
  std::int64_t game;
  bool is_watched = false;
  bool is_current = false;
};

class KnownSaves {
 public:
  explicit KnownSaves(Database& database) {
    const Transaction transaction(database, Transaction::Kind::kRead);
    for (Rows row = database.query("SELECT identity, digest, game FROM saves ORDER BY identity");
         row.next();) {
      all_.push_back({row.integer(0), row.integer(1), row.integer(2)});
    }
    for (const auto identity : database.integers(
             "SELECT identity FROM saves ORDER BY noticed DESC LIMIT ?", kWatchedSaves)) {
      if (KnownSave* save = find(identity)) save->is_watched = true;
    }
  }

  [[nodiscard]] KnownSave* find(std::int64_t identity) {
    const auto found = std::ranges::lower_bound(all_, identity, {}, &KnownSave::identity);
    return found != all_.end() && found->identity == identity ? &*found : nullptr;
  }

  [[nodiscard]] std::vector<std::int64_t> outdated_games() const {
    std::vector<std::int64_t> games;
    for (const KnownSave& save : all_) {
      if (!save.is_current) games.push_back(save.game);
    }
    return games;
  }

 private:
  std::vector<KnownSave> all_;
};

struct NewFile {
  std::string name;
  std::int64_t identity;
  os::FileStamp stamp;
};

/// The files that the index lacks, the last changed last. The others are marked as current.
std::vector<NewFile> new_files(const std::filesystem::path& folder, KnownSaves& known,
                               Check check) {
  std::vector<NewFile> files;
  const auto listed = os::visit_folder(folder, [&](const os::FolderEntry& entry) {
    if (!entry.name.ends_with(".sgf") || entry.name == ".sgf") return;
    KnownSave* save = known.find(entry.identity);
    if (save != nullptr && check == Check::kGlance && !save->is_watched && save->digest != 0) {
      save->is_current = true;
      return;
    }
    const auto stamp = entry.stamp();
    if (!stamp) return;
    if (save != nullptr && stamp->digest != 0 && stamp->digest == save->digest) {
      save->is_current = true;
    } else {
      files.push_back({std::string(entry.name), entry.identity, *stamp});
    }
  });
  if (!listed) throw Fault{Fault::Kind::kSystem, folder, listed.error()};
  std::ranges::sort(files, {},
                    [](const NewFile& file) { return std::tie(file.stamp.modified, file.name); });
  return files;
}

void insert_save(Database& database, const NewFile& file, const ReadSave& save) {
  const SaveFacts& facts = save.facts;
  // Another copy of the program may have just indexed it.
  database.run("DELETE FROM saves WHERE id = ?", facts.id);
  // One that no list shows is no game to look up either, and takes an id that no game has.
  const auto game =
      facts.outcome == SaveFacts::kUnlisted
          ? std::min<std::int64_t>(database.integer("SELECT min(game) FROM saves"), 0) - 1
          : insert_game(database, save.entry);
  const auto modified = file.stamp.modified.count();
  database.run("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", game, file.name, facts.id,
               file.identity, file.stamp.digest, modified,
               std::min(modified, os::file_time_now().count()), facts.started, facts.level,
               facts.outcome);
}

void remove_saves(Database& database, std::span<const std::int64_t> games) {
  if (games.empty()) return;
  Transaction transaction(database, Transaction::Kind::kWrite);
  database.run("DELETE FROM folder");
  for (const auto game : games) database.run("DELETE FROM saves WHERE game = ?", game);
  transaction.commit();
}

void add_saves(Database& database, std::span<const NewFile> files,
               const std::function<std::optional<ReadSave>(const NewFile&)>& read) {
  std::vector<std::pair<const NewFile*, ReadSave>> saves;
  for (const NewFile& file : files) {
    if (auto save = read(file)) saves.emplace_back(&file, std::move(*save));
  }
  if (saves.empty()) return;
  Transaction transaction(database, Transaction::Kind::kWrite);
  database.run("DELETE FROM folder");
  for (const auto& [file, save] : saves) insert_save(database, *file, save);
  transaction.commit();
}

/// Whether the folder has the same entries as at the last check, and the watched files are as they
/// were. That spares even the listing.
bool seems_unchanged(Database& database, const std::filesystem::path& folder,
                     std::int64_t folder_digest) {
  if (folder_digest == 0 || database.integer("SELECT digest FROM folder") != folder_digest) {
    return false;
  }
  for (Rows row = database.query("SELECT name, digest FROM saves ORDER BY noticed DESC LIMIT ?",
                                 kWatchedSaves);
       row.next();) {
    const auto digest = os::digest_of(folder / row.text(0));
    if (digest == 0 || digest != row.integer(1)) return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> sync_saves(Database& database, const std::filesystem::path& folder,
                                    const SaveIndex::Reader& read, Check check) {
  if (database.integer("SELECT total(games) FROM totals") <= SaveIndex::kFewSaves) {
    check = Check::kEveryFile;
  }
  const auto folder_digest = os::digest_of(folder);
  if (check == Check::kGlance && seems_unchanged(database, folder, folder_digest)) return {};

  KnownSaves known(database);
  const auto files = new_files(folder, known, check);
  remove_saves(database, known.outdated_games());
  std::vector<std::string> damaged;
  for (std::span rest(files); !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), kSavesInTransaction));
    rest = rest.subspan(some.size());
    add_saves(database, some, [&](const NewFile& file) {
      auto save = read(folder / file.name);
      if (!save) damaged.push_back(file.name);
      return save;
    });
  }
  const std::int64_t settled = damaged.empty() ? folder_digest : 0;
  if (database.integer("SELECT digest FROM folder") != settled) {
    database.run("INSERT OR REPLACE INTO folder VALUES (1, ?)", settled);
  }
  std::ranges::reverse(damaged);
  return damaged;
}

}  // namespace inarow::collection
