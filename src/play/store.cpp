#include "play/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>
#include <utility>

#include "base/utf8.hpp"
#include "collection/save_index.hpp"
#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/local_time.hpp"
#include "play/results.hpp"
#include "records/sgf.hpp"

namespace inarow::play {
namespace {

namespace fs = std::filesystem;

/// A full 26x26 board takes about 20 kB; the rest is room for comments added in an editor.
constexpr std::size_t kMaxSaveBytes = std::size_t{4} << 20;

std::size_t hash_of_content(std::string_view content) {
  return std::hash<std::string_view>{}(content);
}

std::string id_of(const fs::path& path) {
  return fmt::format("{:016x}", hash_value(path.filename()));
}

Result<std::vector<os::ListedFile>, std::error_code> saves_oldest_first(const fs::path& folder) {
  auto files = os::list_files(folder);
  if (!files) return files;
  std::erase_if(*files, [](const os::ListedFile& file) { return file.path.extension() != ".sgf"; });
  // A date in the future comes from a wrong clock, and must not outrank what was just played.
  const auto now = fs::file_time_type::clock::now() + std::chrono::seconds(10);
  std::ranges::stable_sort(*files, {}, [&](const os::ListedFile& file) {
    return std::tuple(file.modified <= now, file.modified);
  });
  return files;
}

Result<SavedGame, FileError> load_saved_game(const fs::path& path) {
  const auto bytes = os::read_file(path, kMaxSaveBytes);
  if (!bytes) return failure(FileError(bytes.error()));
  auto content = read_save(*bytes);
  if (!content) return failure(content.error());
  return SavedGame{GameFile(path, *bytes, *content), std::move(content->game), content->turn_time};
}

std::optional<collection::ReadSave> read_for_index(const fs::path& path) {
  static_assert(static_cast<int>(GameOutcome::kUnfinished) == collection::SaveFacts::kUnfinished);
  const auto saved = load_saved_game(path);
  if (!saved) return std::nullopt;
  const Game& game = saved->game;
  const GameResult result = result_of(game);
  return collection::ReadSave{
      {saved->file.id(), saved->file.started(), result.level.value_or(0),
       game.actions().empty() ? collection::SaveFacts::kUnlisted
                              : static_cast<int>(result.outcome)},
      collection::Entry::of(saved->file.export_record(game), game.position())};
}

/// Whether `later` holds all that `earlier` does: its game, and nothing that a person has added.
bool supersedes(std::string_view later, std::string_view earlier) {
  const auto is = read_save(later);
  const auto was = read_save(earlier);
  if (!is || !was || is->started != was->started) return false;
  if (records::write_sgf(record_of({was->game, was->turn_time, was->started})) != earlier) {
    return false;
  }
  Game past = is->game;
  while (past.actions().size() > was->game.actions().size()) past.take_back();
  return past == was->game;
}

/// A name from elsewhere must not lead out of the folder, or hide the file.
bool is_plain_save_name(std::string_view name) {
  constexpr std::size_t kLongestName = 200;
  return name.ends_with(".sgf") && !name.starts_with('.') && name.size() <= kLongestName &&
         name.find_first_of("/\\:") == name.npos && printable(name) == name;
}

}  // namespace

fs::path fresh_sgf_path(const fs::path& folder) {
  auto time = os::local_time_now();
  std::erase(time, ':');
  std::ranges::replace(time, ' ', '-');
  return folder / fmt::format("{}-{:08x}.sgf", time, std::random_device{}());
}

GameFile::GameFile(const fs::path& folder)
    : started_(os::local_time_now()), path_(fresh_sgf_path(folder)) {}

GameFile::GameFile(fs::path path, std::string_view bytes, const SaveContent& content)
    : started_(content.started),
      path_(std::move(path)),
      annotations_(content.annotations),
      content_hash_(hash_of_content(bytes)),
      shares_file_(annotations_->shares_file) {}

std::string GameFile::id() const { return id_of(path_); }

records::Record GameFile::export_record(const Game& game) const {
  return plain_record_of({game, {}, started_, annotations_});
}

bool GameFile::was_changed() const {
  const auto content = os::read_file(path_, kMaxSaveBytes);
  if (!content) return content.error() != std::errc::no_such_file_or_directory;
  return hash_of_content(*content) != content_hash_;
}

Result<void, std::error_code> GameFile::write(const Game& game, Milliseconds turn_time) {
  const auto content = records::write_sgf(record_of({game, turn_time, started_, annotations_}));
  if (hash_of_content(content) == content_hash_) return {};
  const os::FileLock lock(path_);
  if (std::exchange(shares_file_, false) || lock.is_contended() || was_changed()) {
    path_ = fresh_sgf_path(path_.parent_path());
    content_hash_.reset();
  }
  auto replaced = os::replace_file(path_, content);
  if (replaced) content_hash_ = hash_of_content(content);
  return replaced;
}

GameStore::GameStore(fs::path folder, fs::path index_file)
    : folder_(std::move(folder)),
      index_(std::make_shared<collection::SaveIndex>(folder_, std::move(index_file),
                                                     read_for_index)) {}

Listing GameStore::collect(const collection::SaveRange& range) const {
  const auto indexed = index_->list(range);
  if (!indexed) return {{}, {{folder_, indexed.error().error}}};
  Listing listing{{}, damage_of(indexed->damaged)};
  for (const collection::IndexedSave& save : indexed->saves) {
    if (auto saved = load_saved_game(folder_ / save.name)) {
      listing.games.push_back(std::move(*saved));
    } else {
      listing.damaged.push_back({folder_ / save.name, saved.error()});
    }
  }
  return listing;
}

Listing GameStore::list(std::size_t most) const {
  return collect({.limit = static_cast<int>(std::min<std::size_t>(most, INT32_MAX))});
}

Listing GameStore::last_unfinished() const {
  Listing listing = collect({.only_unfinished = true, .limit = 1});
  if (listing.games.empty() || !listing.games.front().game.is_over()) return listing;
  return collect({collection::Check::kEveryFile, /*only_unfinished=*/true, 0, 1});
}

std::optional<SavedGame> GameStore::find(std::string_view id) const {
  const auto name = index_->open(id);
  if (!name) return std::nullopt;
  auto saved = load_saved_game(folder_ / *name);
  return saved ? std::optional(std::move(*saved)) : std::nullopt;
}

std::vector<DamagedFile> GameStore::damage_of(std::span<const std::string> names) const {
  std::vector<DamagedFile> damaged;
  for (const std::string& name : names) {
    const auto saved = load_saved_game(folder_ / name);
    if (!saved) damaged.push_back({folder_ / name, saved.error()});
  }
  return damaged;
}

Result<std::vector<StoredFile>, DamagedFile> GameStore::files() const {
  const auto listed = saves_oldest_first(folder_);
  if (!listed) return failure(DamagedFile{folder_, listed.error()});
  std::vector<StoredFile> all;
  for (const auto& [path, modified] : *listed) {
    const auto bytes = os::read_file(path, kMaxSaveBytes);
    if (!bytes) return failure(DamagedFile{path, bytes.error()});
    all.push_back({path.filename().string(), *bytes});
  }
  return all;
}

Result<int, NotSaved> GameStore::merge(std::span<const StoredFile> others) const {
  const auto own = files();
  if (!own) {
    return failure(NotSaved{own.error().path, std::get<std::error_code>(own.error().error)});
  }
  int added = 0;
  for (const auto& [name, bytes] : others) {
    if (std::ranges::find(*own, bytes, &StoredFile::bytes) != own->end()) continue;
    fs::path path = is_plain_save_name(name) ? folder_ / name : fresh_sgf_path(folder_);
    if (const auto namesake = os::read_file(path, kMaxSaveBytes)) {
      if (supersedes(*namesake, bytes)) continue;
      if (!supersedes(bytes, *namesake)) path = fresh_sgf_path(folder_);
    }
    if (const auto saved = os::replace_file(path, bytes); !saved) {
      return failure(NotSaved{path, saved.error()});
    }
    ++added;
  }
  return added;
}

GameStore users_games(const fs::path& data) {
  return GameStore(data / "games", data / "games-index.db");
}

}  // namespace inarow::play
