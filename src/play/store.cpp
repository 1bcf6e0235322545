#include "play/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>
#include <utility>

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

GameStore users_games(const fs::path& data) { return GameStore(data / "games"); }

}  // namespace inarow::play
