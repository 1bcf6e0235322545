#include "session/profile.hpp"

#include <algorithm>
#include <utility>

#include "play/tutor.hpp"

namespace inarow::session {

constexpr std::string_view kSmallPreset = "gomoku9";

Profile::Profile(const LaunchOptions& launch)
    : launch_(launch),
      settings_(play::users_settings(launch.config_folder)),
      games_(play::users_games(launch.data_folder)) {}

bool Profile::is_language_chosen() const {
  return launch_.language_chosen || !settings().language.empty();
}

void Profile::choose_language(text::Language language) {
  use_language(language);
  change_settings([&](play::Settings& settings) { settings.language = language_code(language); });
}

void Profile::change_settings(const std::function<void(play::Settings&)>& edit) {
  if (const auto saved = settings_.change(edit); !saved) fault_ = {settings_.path(), saved.error()};
}

std::optional<play::NotSaved> Profile::take_fault() { return std::exchange(fault_, std::nullopt); }

int Profile::level_for(const RuleSet& rules) const {
  return std::min(launch_.level.value_or(settings().level_for(rules)), opponents::top_level(rules));
}

std::vector<Preset> Profile::presets() const {
  const auto setup = [this](const RuleSet& rules, bool two_players = false) {
    play::Setup made = launch_.setup;
    made.change_rules(rules);
    made.level = level_for(rules);
    made.two_players |= two_players;
    if (made.two_players) made.opener = play::Seat::kOne;
    return made;
  };
  const RuleSet large = *RuleSet::make(Rule::kFreestyle, 19, 19, 5);
  return {{"tictactoe", tr("Tic-tac-toe"), setup(RuleSet::tictactoe())},
          {kSmallPreset, tr("Gomoku 9x9"), setup(play::small_gomoku())},
          {"gomoku15", tr("Gomoku 15x15"), setup(RuleSet{})},
          {"gomoku19", tr("Gomoku 19x19"), setup(large)},
          {"renju", tr("preset", "Renju"), setup(RuleSet::usual(Rule::kRenju))},
          {"two-players", tr("Two players 19x19"), setup(large, true)}};
}

StartChoice Profile::first_game() const {
  const auto all = presets();
  const auto small = std::ranges::find(all, kSmallPreset, &Preset::id);
  return {small->setup, std::string(small->id)};
}

void Profile::set_level(const RuleSet& rules, int level) {
  launch_.level.reset();
  change_settings([&](play::Settings& settings) { settings.level_for(rules) = level; });
}

void Profile::change_level(const play::Setup& played, int level) {
  if (settings().last_choice != kCustomChoice || settings().custom.rules != played.rules) {
    return set_level(played.rules, level);
  }
  change_settings([&](play::Settings& settings) {
    if (settings.custom.rules == played.rules) settings.custom.level = level;
  });
}

void Profile::remember(const StartChoice& start) {
  const play::Setup& setup = start.setup;
  const bool is_custom = start.choice == kCustomChoice;
  if (!is_custom && !setup.two_players && setup.level != level_for(setup.rules)) {
    set_level(setup.rules, setup.level);
  }
  change_settings([&](play::Settings& settings) {
    settings.last_choice = start.choice;
    if (is_custom) settings.custom = setup;
  });
}

RuleSet Profile::last_rules() const {
  if (settings().last_choice == kCustomChoice) return settings().custom.rules;
  const auto all = presets();
  const auto last = std::ranges::find(all, settings().last_choice, &Preset::id);
  return last == all.end() ? RuleSet{} : last->setup.rules;
}

play::Game Profile::game_from(const Position& position) const {
  return play::game_at({.rules = position.rules(),
                        .level = level_for(position.rules()),
                        .opener = play::kSeats[index_of(position.to_move())]},
                       position);
}

Result<std::string, play::BackupError> Profile::backup() const {
  return write_backup(data_folder(), settings());
}

Result<play::Restored, play::BackupError> Profile::restore(std::string_view backup) {
  auto restored = restore_backup(backup, data_folder(), settings_);
  if (const auto language = text::language_named(settings().language); language && restored) {
    use_language(*language);
  }
  return restored;
}

std::optional<coach::PuzzleTally> Profile::puzzle_tally() const {
  const auto book = play::load_puzzle_book(data_folder());
  return book ? std::optional(book->tally()) : std::nullopt;
}

std::vector<bool> Profile::finished_lessons() const {
  return play::finished_lessons(
      play::load_puzzle_book(data_folder()).value_or(coach::PuzzleBook{}));
}

}  // namespace inarow::session
