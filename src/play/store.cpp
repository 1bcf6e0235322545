#include "play/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "os/environment.hpp"
#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/local_time.hpp"
#include "play/save_format.hpp"
#include "records/sgf.hpp"

namespace inarow::play {
namespace {

namespace fs = std::filesystem;

/// A full 26x26 board takes about 20 kB; the rest is room for comments added in an editor.
constexpr std::size_t kMaxSaveBytes = std::size_t{4} << 20;

std::size_t hash_of_content(std::string_view content) {
  return std::hash<std::string_view>{}(content);
}

std::vector<fs::path> saves_newest_first(const fs::path& folder, std::error_code& error) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().extension() != ".sgf" || !entry->is_regular_file(ignored)) continue;
    found.emplace_back(entry->last_write_time(ignored), entry->path());
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> paths;
  paths.reserve(found.size());
  for (auto& dated : found) paths.push_back(std::move(dated.second));
  return paths;
}

Result<SavedGame, Damage> load_saved_game(const fs::path& path) {
  const auto bytes = os::read_file(path, kMaxSaveBytes);
  if (!bytes) return failure(Damage(bytes.error()));
  auto content = read_save(*bytes);
  if (!content) return failure(content.error());
  return SavedGame{GameFile(path, content->started, *bytes), std::move(content->game),
                   content->turn_time};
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

GameFile::GameFile(fs::path path, std::string started, std::string_view content)
    : started_(std::move(started)),
      path_(std::move(path)),
      content_hash_(hash_of_content(content)) {}

bool GameFile::was_changed() const {
  const auto content = os::read_file(path_, kMaxSaveBytes);
  if (!content) return content.error() != std::errc::no_such_file_or_directory;
  return hash_of_content(*content) != content_hash_;
}

Result<void, std::error_code> GameFile::write(const Game& game, Milliseconds turn_time) {
  const auto content = records::write_sgf(record_of({game, turn_time, started_}));
  if (hash_of_content(content) == content_hash_) return {};
  const os::FileLock lock(path_);
  if (lock.is_contended() || was_changed()) path_ = fresh_sgf_path(path_.parent_path());
  auto replaced = os::replace_file(path_, content);
  if (replaced) content_hash_ = hash_of_content(content);
  return replaced;
}

Listing GameStore::collect(std::size_t most, const std::function<bool(const Game&)>& wanted) const {
  Listing listing;
  std::error_code error;
  for (const fs::path& path : saves_newest_first(folder_, error)) {
    if (listing.games.size() >= most) break;
    auto saved = load_saved_game(path);
    if (!saved) {
      listing.damaged.push_back({path, saved.error()});
    } else if (!saved->game.actions().empty() && wanted(saved->game)) {
      listing.games.push_back(std::move(*saved));
    }
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    listing.damaged.push_back({folder_, error});
  }
  return listing;
}

Listing GameStore::list(std::size_t most) const {
  return collect(most, [](const Game&) { return true; });
}

Listing GameStore::last_unfinished() const {
  return collect(1, [](const Game& game) { return !game.is_over(); });
}

GameStore users_games() { return GameStore(os::data_folder() / "games"); }

}  // namespace inarow::play
