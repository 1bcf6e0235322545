#include "play/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>
#include <utility>

#include "base/utf8.hpp"
#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/local_time.hpp"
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

Result<std::vector<os::ListedFile>, std::error_code> saves_newest_first(const fs::path& folder) {
  auto files = os::list_files(folder);
  if (!files) return files;
  std::erase_if(*files, [](const os::ListedFile& file) { return file.path.extension() != ".sgf"; });
  // A date in the future comes from a wrong clock, and must not outrank what was just played.
  const auto now = fs::file_time_type::clock::now() + std::chrono::seconds(10);
  std::ranges::sort(*files, std::greater{}, [&](const os::ListedFile& file) {
    return std::tuple(file.modified <= now, file.modified, file.path);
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

Listing GameStore::collect(std::size_t most, const std::function<bool(const Game&)>& wanted) const {
  const auto files = saves_newest_first(folder_);
  if (!files) return {{}, {{folder_, files.error()}}};
  Listing listing;
  for (const auto& [path, modified] : *files) {
    if (listing.games.size() >= most) break;
    auto saved = load_saved_game(path);
    if (!saved) {
      listing.damaged.push_back({path, saved.error()});
    } else if (!saved->game.actions().empty() && wanted(saved->game)) {
      listing.games.push_back(std::move(*saved));
    }
  }
  return listing;
}

Listing GameStore::list(std::size_t most) const {
  return collect(most, [](const Game&) { return true; });
}

Listing GameStore::last_unfinished() const {
  return collect(1, [](const Game& game) { return !game.is_over(); });
}

std::optional<SavedGame> GameStore::find(std::string_view id) const {
  for (const os::ListedFile& file :
       saves_newest_first(folder_).value_or(std::vector<os::ListedFile>{})) {
    if (id_of(file.path) != id) continue;
    if (auto saved = load_saved_game(file.path)) return std::move(*saved);
  }
  return std::nullopt;
}

Result<std::vector<StoredFile>, DamagedFile> GameStore::files() const {
  const auto listed = saves_newest_first(folder_);
  if (!listed) return failure(DamagedFile{folder_, listed.error()});
  std::vector<StoredFile> all;
  for (const auto& [path, modified] : *listed) {
    const auto bytes = os::read_file(path, kMaxSaveBytes);
    if (!bytes) return failure(DamagedFile{path, bytes.error()});
    all.push_back({path.filename().string(), *bytes});
  }
  std::ranges::reverse(all);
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

GameStore users_games(const fs::path& data) { return GameStore(data / "games"); }

}  // namespace inarow::play
