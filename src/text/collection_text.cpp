#include "text/collection_text.hpp"

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/opening_name_text.hpp"
#include "text/records_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"
#include "text/system_text.hpp"
#include "text/table.hpp"

namespace inarow::text {
namespace {

std::string note_cause(Language language, const collection::ImportNote& note) {
  if (const auto* problem = std::get_if<records::Problem>(&note.cause)) {
    return describe(language, *problem, note.file);
  }
  const std::string name = printable(note.file);
  if (const auto* error = std::get_if<std::error_code>(&note.cause)) {
    return say(language, tr("cannot read {name}: {cause}"),
               {{"name", name}, {"cause", describe(language, *error)}});
  }
  const auto number = std::get<collection::EmptyGame>(note.cause).number;
  return say(
      language,
      number > 0 ? tr("{name}, game {number}: it has no moves") : tr("{name}: it has no moves"),
      {{"name", name}, {"number", number}});
}

std::string opening_cell(Language language, const NamedOpening* opening) {
  return opening != nullptr ? opening_title(language, *opening) : "";
}

/// One long name must not push the other columns off the screen.
std::string name_cell(std::string_view name) {
  constexpr int kMostColumns = 24;
  if (display_width(name) <= kMostColumns) return printable(name);
  std::string_view rest = name;
  for (int width = 0; width < kMostColumns - 3;) width += display_width(take_character(rest));
  return printable(name.substr(0, name.size() - rest.size())) + "...";
}

}  // namespace

std::string describe(Language language, const collection::Fault& fault) {
  const auto tell = [&](const Message& message) {
    return say(
        language, message,
        {{"path", printable(fault.path.string())}, {"cause", describe(language, fault.error)}});
  };
  switch (fault.kind) {
    case collection::Fault::Kind::kNewer: return tell(tr("{path} needs a newer inarow"));
    case collection::Fault::Kind::kDamaged:
      return tell(
          tr("{path} is damaged, or is not inarow's. If 'inarow db rebuild' does not mend "
             "it, move it away and add your files again"));
    case collection::Fault::Kind::kSystem: break;
  }
  return tell(tr("Cannot use {path} ({cause})"));
}

std::string describe(Language language, const collection::ImportNote& note) {
  const std::string cause = note_cause(language, note);
  return note.skipped ? say(language, tr("skipped: {cause}"), {{"cause", cause}}) : cause;
}

std::string describe(Language language, const collection::ImportCount& count) {
  return say(language, tr("Games added: {added}; already there: {known}; unreadable: {faulty}."),
             {{"added", count.added}, {"known", count.duplicates}, {"faulty", count.faulty}});
}

std::string describe(Language language, const collection::Score& score) {
  if (score.games == 0) return say(language, tr("No game reaches this position"));
  if (!score.share_of(Side::kBlack)) return game_count(language, score.games);
  const int open = score.games - score.black_wins - score.white_wins - score.draws;
  return say(
      language,
      open == 0
          ? tr("{games}: Black won {black}, White won {white}, drawn {draws}")
          : tr("{games}: Black won {black}, White won {white}, drawn {draws}, no result {open}"),
      {{"games", game_count(language, score.games)},
       {"open", open},
       {"black", score.black_wins},
       {"white", score.white_wins},
       {"draws", score.draws}});
}

std::string shelf_title(Language language, const collection::Shelf& shelf) {
  const std::string title = game_title(language, shelf.rules);
  return shelf.rule_is_known ? title : say(language, tr("{rule} (assumed)"), {{"rule", title}});
}

std::string game_count(Language language, int games) {
  return say(language, tr_n("{count} game", "{count} games", games), {{"count", games}});
}

std::string end_sign(collection::GameEnd end) {
  constexpr std::array kSigns{"?", "1-0", "1/2", "0-1"};
  return kSigns[static_cast<int>(end) % kSigns.size()];
}

std::vector<std::string> next_moves_table(Language language, const Position& position,
                                          const collection::Found& found) {
  const Side side = position.to_move();
  std::vector<TableRow> rows{
      table_heading(language, {tr("next", "Move"), tr("how many", "Games"),
                               side == Side::kBlack ? tr("Black scores") : tr("White scores"),
                               tr("Black won"), tr("Draws"), tr("White won"), kOpeningHeading})};
  for (const auto& [move, score, opening] : found.moves) {
    const auto share = score.share_of(side);
    rows.push_back({move_name(position.rules(), move), std::to_string(score.games),
                    share ? fmt::format("{:.0f}%", *share * 100) : "?",
                    std::to_string(score.black_wins), std::to_string(score.draws),
                    std::to_string(score.white_wins), opening_cell(language, opening)});
  }
  return aligned_rows(rows);
}

std::vector<std::string> found_games_table(Language language, const collection::Found& found) {
  std::vector<TableRow> rows{{say(language, tr("No.")), side_name(language, Side::kBlack),
                              side_name(language, Side::kWhite)}};
  for (const Message& title :
       {tr("Result"), tr("Year"), tr("next", "Move"), kOpeningHeading, tr("Event")}) {
    rows.front().push_back(say(language, title));
  }
  for (const collection::FoundGame& game : found.games) {
    const collection::Entry& entry = game.entry;
    const int year = collection::year_stated(entry.date);
    rows.push_back({game.save.empty() ? std::to_string(game.id) : "", name_cell(entry.black),
                    name_cell(entry.white), end_sign(entry.end),
                    year > 0 ? std::to_string(year) : "",
                    game.next ? move_name(entry.line.rules, *game.next) : "",
                    opening_cell(language, entry.line.opening()), printable(entry.event)});
  }
  return aligned_rows(rows);
}

std::vector<std::string> sources_table(Language language, const collection::Contents& contents) {
  std::vector<TableRow> rows{
      table_heading(language, {tr("No."), tr("how many", "Games"), tr("Added from")})};
  for (const auto& [id, name, games] : contents.sources) {
    rows.push_back({std::to_string(id), std::to_string(games), printable(name)});
  }
  return aligned_rows(rows);
}

}  // namespace inarow::text
