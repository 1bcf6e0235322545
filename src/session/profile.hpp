#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/environment.hpp"
#include "play/backup.hpp"
#include "play/play_options.hpp"
#include "play/settings.hpp"
#include "play/store.hpp"
#include "play/study_store.hpp"
#include "session/command.hpp"
#include "text/message.hpp"

namespace inarow::session {

/// What the command line asks of a session.
struct LaunchOptions {
  text::Language language = text::Language::kEnglish;
  /// It was asked for by name, and is no guess from the locale.
  bool language_chosen = false;
  play::PlayOptions play;
  /// For the presets: all of it applies but the rules and the level.
  play::Setup setup;
  /// For the presets, until the player picks another. It is not remembered.
  std::optional<int> level;
  /// Applied at once, so that the session opens on a board.
  std::optional<Command> first;
  /// Told, as the session ends, of each game that could not be saved.
  std::function<void(const std::string&)> warn;
  std::filesystem::path data_folder = os::data_folder();
  std::filesystem::path config_folder = os::config_folder();
};

/// A game that starts in one choice.
struct Preset {
  /// As the settings remember it.
  std::string_view id;
  text::Message title;
  play::Setup setup;
};

inline constexpr std::string_view kCustomChoice = "custom";

/// What belongs to the player and outlasts a board: language, settings, presets and saved data.
class Profile {
 public:
  explicit Profile(const LaunchOptions& launch);

  [[nodiscard]] text::Language language() const { return launch_.language; }
  [[nodiscard]] bool is_language_chosen() const;
  /// The player's choice, which is remembered.
  void choose_language(text::Language language);
  /// A guess, or all that the screen can show. It is not remembered.
  void use_language(text::Language language) { launch_.language = language; }

  [[nodiscard]] const play::Settings& settings() const { return settings_.get(); }
  [[nodiscard]] const std::optional<play::DamagedFile>& settings_damage() const {
    return settings_.damage();
  }
  void change_settings(const std::function<void(play::Settings&)>& edit);
  /// A failure of change_settings that has not been told yet.
  [[nodiscard]] std::optional<play::NotSaved> take_fault();

  /// With the remembered levels, and what the command line asks of them.
  [[nodiscard]] std::vector<Preset> presets() const;
  /// What follows the lessons.
  [[nodiscard]] StartChoice first_game() const;
  /// For the presets of this kind of game.
  void set_level(const RuleSet& rules, int level);
  /// For wherever `played` came from: the custom game, or else the presets.
  void change_level(const play::Setup& played, int level);
  void remember(const StartChoice& start);
  /// Of the game that was last started from a menu.
  [[nodiscard]] RuleSet last_rules() const;
  /// Against the computer at the presets' level, with the player to move.
  [[nodiscard]] play::Game game_from(const Position& position) const;

  [[nodiscard]] const play::GameStore& games() const { return games_; }
  [[nodiscard]] play::StudyStore studies() const { return play::StudyStore(data_folder()); }
  [[nodiscard]] const std::filesystem::path& data_folder() const { return launch_.data_folder; }
  [[nodiscard]] const std::filesystem::path& settings_path() const { return settings_.path(); }
  [[nodiscard]] Result<std::string, play::BackupError> backup() const;
  [[nodiscard]] Result<play::Restored, play::BackupError> restore(std::string_view backup);
  /// Empty if the puzzle book cannot be read.
  [[nodiscard]] std::optional<coach::PuzzleTally> puzzle_tally() const;
  /// By lesson.
  [[nodiscard]] std::vector<bool> finished_lessons() const;
  [[nodiscard]] coach::Effort study_effort() const { return launch_.play.study_effort(); }
  [[nodiscard]] std::optional<std::uint64_t> seed() const { return launch_.play.seed; }

 private:
  [[nodiscard]] int level_for(const RuleSet& rules) const;

  LaunchOptions launch_;
  play::SettingsFile settings_;
  play::GameStore games_;
  std::optional<play::NotSaved> fault_;
};

}  // namespace inarow::session
