#include "text/saves_text.hpp"

#include "base/utf8.hpp"
#include "text/opening_name_text.hpp"
#include "text/play_text.hpp"
#include "text/records_text.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"
#include "text/system_text.hpp"
#include "text/table.hpp"

namespace inarow::text {
namespace {

std::string level_cell(Language language, std::optional<int> level) {
  return level ? std::to_string(*level) : say(language, tr("2 players"));
}

std::string outcome_cell(Language language, const play::GameResult& result) {
  using enum play::GameOutcome;
  if (result.outcome == kUnfinished) return say(language, tr("unfinished"));
  if (result.outcome == kDrawn) return say(language, tr("tied"));
  if (!result.level) {
    return say(language, tr("player {number} won"), {{"number", result.outcome == kWon ? 1 : 2}});
  }
  return say(language, result.outcome == kWon ? tr("won") : tr("lost"));
}

std::string damage_cause(Language language, const play::FileError& damage) {
  if (const auto* error = std::get_if<std::error_code>(&damage)) return describe(language, *error);
  if (const auto* problem = std::get_if<records::Problem>(&damage)) {
    return describe(language, *problem);
  }
  if (const auto* newer = std::get_if<play::NewerFormat>(&damage)) {
    return say(language, tr("format {version} needs a newer inarow"),
               {{"version", newer->version}});
  }
  const std::string& field = std::get<play::BadField>(damage).name;
  if (field.empty()) return say(language, tr("it is damaged"));
  return say(language, tr("{field} is missing or wrong"), {{"field", field}});
}

}  // namespace

std::string describe(Language language, const play::DamagedFile& file) {
  return say(language, tr("skipped {name}: {cause} (in {folder})"),
             {{"name", printable(file.path.filename().string())},
              {"cause", damage_cause(language, file.error)},
              {"folder", printable(file.path.parent_path().string())}});
}

std::string cannot_open(Language language, const play::DamagedFile& file) {
  return say(
      language, tr("{path} cannot be opened: {cause}"),
      {{"path", printable(file.path.string())}, {"cause", damage_cause(language, file.error)}});
}

std::string describe(Language language, const play::BackupError& error) {
  if (const auto* file = std::get_if<play::DamagedFile>(&error)) {
    return say(
        language, tr("Cannot read {path} ({cause})"),
        {{"path", printable(file->path.string())}, {"cause", damage_cause(language, file->error)}});
  }
  if (const auto* fault = std::get_if<play::NotSaved>(&error)) return cannot_save(language, *fault);
  if (const auto* book = std::get_if<coach::BookError>(&error)) return describe(language, *book);
  if (std::holds_alternative<play::NewerFormat>(error)) {
    return say(language, tr("This backup needs a newer inarow. Nothing was changed."));
  }
  return say(language,
             tr("This file is not a backup of inarow, or it is damaged. Nothing was changed."));
}

std::string describe(Language language, const play::Restored& restored) {
  std::string games = say(
      language,
      tr("Settings and puzzle progress are restored. Games added: {added}; already here: {known}."),
      {{"added", restored.games_added}, {"known", restored.games_already_here}});
  if (restored.studies_added == 0) return games;
  return say(language, tr("{sentence} Studies added: {count}."),
             {{"sentence", games}, {"count", restored.studies_added}});
}

std::string result_headline(Language language, const play::GameResult& result) {
  if (result.outcome == play::GameOutcome::kDrawn) return say(language, tr("Draw"));
  const bool won = result.outcome == play::GameOutcome::kWon;
  if (won && result.level) return say(language, tr("You win"));
  const play::Setup setup{result.rules, !result.level, result.level.value_or(1)};
  return say(language, tr("{who} wins"),
             {{"who", seat_name(language, setup, won ? play::Seat::kOne : play::Seat::kTwo)}});
}

std::vector<std::string> games_table(Language language, std::span<const play::PastGame> games,
                                     int first_number) {
  std::vector<TableRow> rows{
      table_heading(language, {tr("No."), tr("Started"), tr("Game"), tr("Level"),
                               tr("how many", "Moves"), tr("Result"), kOpeningHeading})};
  for (const play::PastGame& game : games) {
    rows.push_back({std::to_string(first_number++), game.started.substr(0, game.started.rfind(':')),
                    game_title(language, game.result.rules),
                    level_cell(language, game.result.level), std::to_string(game.moves.size()),
                    outcome_cell(language, game.result),
                    game.opening != nullptr ? opening_title(language, *game.opening) : ""});
  }
  return aligned_rows(rows);
}

std::vector<std::string> games_table(Language language, std::span<const play::SavedGame> games) {
  std::vector<play::PastGame> listed;
  for (const play::SavedGame& saved : games) listed.push_back(play::PastGame::of(saved));
  return games_table(language, listed, 1);
}

std::vector<std::string> tally_table(Language language, std::span<const play::Tally> tallies) {
  std::vector<TableRow> rows{table_heading(
      language,
      {tr("Game"), tr("Level"), tr("Wins"), tr("Draws"), tr("Losses"), tr("Unfinished")})};
  for (const play::Tally& row : tallies) {
    rows.push_back({game_title(language, row.rules), level_cell(language, row.level),
                    std::to_string(row.wins), std::to_string(row.draws), std::to_string(row.losses),
                    std::to_string(row.unfinished)});
  }
  return aligned_rows(rows);
}

}  // namespace inarow::text
