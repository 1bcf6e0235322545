#pragma once

#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "os/environment.hpp"
#include "play/save_format.hpp"

namespace inarow::collection {
class SaveIndex;
struct SaveRange;
}  // namespace inarow::collection

namespace inarow::play {

/// A name in `folder` that begins with the local time and that nothing else will choose.
[[nodiscard]] std::filesystem::path fresh_sgf_path(const std::filesystem::path& folder);

/// Where one game is saved. It replaces only what it last read or wrote itself: if another copy of
/// the program, or anything else, has changed the file or put other games in it, the game moves to
/// a new one. What a person has added to the game stays.
class GameFile {
 public:
  /// A file that does not exist until the first write.
  explicit GameFile(const std::filesystem::path& folder);
  GameFile(std::filesystem::path path, std::string_view bytes, const SaveContent& content);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Local time, as `2026-03-01 18:05:09`.
  [[nodiscard]] const std::string& started() const { return started_; }
  /// Names the game, and says nothing of where it is kept.
  [[nodiscard]] std::string id() const;
  [[nodiscard]] bool exists() const { return content_hash_.has_value(); }
  /// By seat, as a person has named the players in it.
  [[nodiscard]] std::array<std::string, 2> names() const {
    return annotations_ ? annotations_->names : std::array<std::string, 2>{};
  }
  /// The game for others to read, with what a person has added to the file.
  [[nodiscard]] records::Record export_record(const Game& game) const;
  [[nodiscard]] Result<void, std::error_code> write(const Game& game, Milliseconds turn_time);

 private:
  [[nodiscard]] bool was_changed() const;

  std::string started_;
  std::filesystem::path path_;
  std::shared_ptr<const Annotations> annotations_;
  /// Empty while there is no file.
  std::optional<std::size_t> content_hash_;
  bool shares_file_ = false;
};

struct SavedGame {
  GameFile file;
  Game game;
  Milliseconds turn_time{};
};

struct Listing {
  /// The last played first.
  std::vector<SavedGame> games;
  std::vector<DamagedFile> damaged;
};

/// A save as it is, readable or not.
struct StoredFile {
  std::string name;
  std::string bytes;
};

/// The folder of saved games, one file each, which copies of the program and the player may change
/// at any time. Its index follows the files.
class GameStore {
 public:
  /// Without a file for it, the index is kept in memory.
  explicit GameStore(std::filesystem::path folder, std::filesystem::path index_file = {});

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] GameFile new_file() const { return GameFile(folder_); }

  [[nodiscard]] collection::SaveIndex& index() const { return *index_; }

  /// Reads the `most` games that were last played. A game whose every move was taken back is left
  /// out. To show a list, past_games() is far faster.
  [[nodiscard]] Listing list(std::size_t most = std::numeric_limits<std::size_t>::max()) const;
  /// At most one game: the last played that is not over.
  [[nodiscard]] Listing last_unfinished() const;
  [[nodiscard]] std::optional<SavedGame> find(std::string_view id) const;
  /// Why each of these files of the folder cannot be read.
  [[nodiscard]] std::vector<DamagedFile> damage_of(std::span<const std::string> names) const;

  /// The last played last.
  [[nodiscard]] Result<std::vector<StoredFile>, DamagedFile> files() const;
  /// Takes in another store's files, and gives how many were news. A file replaces only an earlier
  /// state of its own game to which nobody has added anything.
  [[nodiscard]] Result<int, NotSaved> merge(std::span<const StoredFile> others) const;

 private:
  [[nodiscard]] Listing collect(const collection::SaveRange& range) const;

  std::filesystem::path folder_;
  std::shared_ptr<collection::SaveIndex> index_;
};

/// The store in the user's data folder.
[[nodiscard]] GameStore users_games(const std::filesystem::path& data = os::data_folder());

}  // namespace inarow::play
