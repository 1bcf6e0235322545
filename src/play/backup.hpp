#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

#include "coach/puzzle_book.hpp"
#include "play/settings.hpp"
#include "play/store.hpp"

// All of a player's saved data as one file; docs/saved-data.md has the format.
namespace inarow::play {

inline constexpr int kBackupVersion = 2;

struct NotABackup {};
using BackupError = std::variant<NotABackup, NewerFormat, DamagedFile, NotSaved, coach::BookError>;

struct Restored {
  int games_added = 0;
  int games_already_here = 0;
  int studies_added = 0;
};

/// Fails rather than leave out a file that cannot be read.
[[nodiscard]] Result<std::string, BackupError> write_backup(
    const std::filesystem::path& data_folder, const Settings& settings);

/// Adds the games, the studies and the puzzle progress to what is here, and takes over the
/// settings. A backup that cannot be read changes nothing, and one that was restored before adds
/// nothing.
[[nodiscard]] Result<Restored, BackupError> restore_backup(std::string_view bytes,
                                                           const std::filesystem::path& data_folder,
                                                           SettingsFile& settings);

}  // namespace inarow::play
