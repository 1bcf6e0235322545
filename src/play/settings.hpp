#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "os/environment.hpp"
#include "play/file_error.hpp"
#include "play/setup.hpp"

namespace inarow::play {

inline constexpr int kSettingsVersion = 1;

/// The step between tic-tac-toe and the full board.
[[nodiscard]] inline RuleSet small_gomoku() { return *RuleSet::make(Rule::kFreestyle, 9, 9, 5); }

/// What the game remembers between runs; docs/saved-data.md describes the file.
struct Settings {
  /// A code such as `zh`; empty until the player chooses.
  std::string language;
  bool sound = true;
  bool move_numbers = false;
  /// Warns before a move that loses at once.
  bool teaching = false;
  /// The menu entry that last started a game.
  std::string last_choice;
  /// For the games that start in one choice.
  int tictactoe_level = opponents::default_level(RuleSet::tictactoe());
  int small_level = 2;
  int level = opponents::default_level(RuleSet{});
  Setup custom;

  [[nodiscard]] int& level_for(const RuleSet& rules) { return this->*level_member(rules); }
  [[nodiscard]] int level_for(const RuleSet& rules) const { return this->*level_member(rules); }
  [[nodiscard]] static int Settings::*level_member(const RuleSet& rules) {
    if (rules.is_tictactoe()) return &Settings::tictactoe_level;
    return rules == small_gomoku() ? &Settings::small_level : &Settings::level;
  }
  bool operator==(const Settings&) const = default;
};

[[nodiscard]] Result<Settings, FileError> read_settings(std::string_view bytes);
[[nodiscard]] std::string write_settings(const Settings& settings);

/// The settings and their file. A file that cannot be read gives the defaults and is left alone.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Settings& get() const { return settings_; }
  [[nodiscard]] const std::optional<DamagedFile>& damage() const { return damage_; }

  /// Applies `edit` here, and again to what the file holds now, so that changes made by another
  /// copy of the program stay. Of a run of failures to write, only the first is returned.
  [[nodiscard]] Result<void, std::error_code> change(const std::function<void(Settings&)>& edit);

 private:
  std::filesystem::path path_;
  Settings settings_;
  std::optional<DamagedFile> damage_;
  bool has_failed_ = false;
};

/// The file in the user's configuration folder.
[[nodiscard]] SettingsFile users_settings(
    const std::filesystem::path& folder = os::config_folder());

}  // namespace inarow::play
