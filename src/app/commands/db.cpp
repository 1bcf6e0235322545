#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/db_add.hpp"
#include "app/json_values.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "collection/save_index.hpp"
#include "play/store.hpp"
#include "records/sgf.hpp"
#include "rules/notation.hpp"
#include "text/collection_text.hpp"
#include "text/rules_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::app {
namespace {

using DbJson = nlohmann::ordered_json;

constexpr Option kDbPlayerOption{"--player", "NAME", tr("Only games of this player")};
constexpr Option kDbBlackOption{"--black", "NAME", tr("Only games of this player with Black")};
constexpr Option kDbWhiteOption{"--white", "NAME", tr("Only games of this player with White")};
constexpr Option kDbEventOption{"--event", "NAME", tr("Only games of this event")};
constexpr Option kDbYearOption{"--year", "YEAR[-YEAR]", tr("Only games of these years")};
constexpr Option kDbResultOption{"--result", "black|white|draw|unknown",
                                 tr("Only games with this winner")};
constexpr Option kDbOwnOption{"--own", "", tr("Look among your own saved games instead")};
constexpr Option kDbLimitOption{"--limit", "N", tr("How many games to list; 10 if left out")};
constexpr Option kDbAllOption{"--all", "", tr("Remove every game")};

template <class Value>
Value db_value(const Invocation& call, Result<Value, collection::Fault> result) {
  if (!result) throw std::runtime_error(text::describe(call.language(), result.error()));
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

void print_db_json(const DbJson& document) {
  std::cout << document.dump(2, ' ', false, DbJson::error_handler_t::replace) << '\n';
}

void print_db_table(const std::vector<std::string>& lines) {
  std::cout << '\n';
  for (const std::string& line : lines) std::cout << line << '\n';
}

collection::Query read_db_query(const Invocation& call) {
  const auto words = [&](const Option& option) { return call.value(option).value_or(""); };
  collection::Filter filter{words(kDbPlayerOption), words(kDbBlackOption), words(kDbWhiteOption),
                            words(kDbEventOption)};
  if (call.has(kDbYearOption)) {
    filter.years = collection::parse_years(words(kDbYearOption));
    if (!filter.years) call.reject(kDbYearOption, call.say(text::kYearsExpected));
  }
  if (call.has(kDbResultOption)) {
    filter.end = collection::end_coded(ascii_lower(words(kDbResultOption)));
    if (!filter.end) call.reject(kDbResultOption, call.say(text::kEndsExpected));
  }
  const int limit = call.integer(kDbLimitOption, 0, INT32_MAX).value_or(10);
  const Position position = GameInput(call, RuleNotice::kNever).take_one().position;
  if (call.has(kGameOption)) filter.rule = position.rules().rule();
  return {position, filter, 0, limit};
}

DbJson db_score_json(DbJson object, const collection::Score& score, Side side) {
  const auto share = score.share_of(side);
  object.update({{"games", score.games},
                 {"black_wins", score.black_wins},
                 {"draws", score.draws},
                 {"white_wins", score.white_wins},
                 {"score", share ? DbJson(json_number(*share)) : nullptr}});
  return object;
}

DbJson db_game_json(const collection::FoundGame& game) {
  const collection::Entry& entry = game.entry;
  const RuleSet& rules = entry.line.rules;
  const NamedOpening* opening = entry.line.opening();
  return {{"id", game.save.empty() ? DbJson(game.id) : nullptr},
          {"black", entry.black},
          {"white", entry.white},
          {"event", entry.event},
          {"date", entry.date},
          {"result", end_code(entry.end)},
          {"game", entry.rule_is_known ? DbJson(game_name(rules)) : nullptr},
          {"opening", opening != nullptr ? DbJson(opening->code) : nullptr},
          {"moves", move_names(rules, entry.line.moves, "")},
          {"ply", game.ply},
          {"next", game.next ? DbJson(move_name(rules, *game.next)) : nullptr}};
}

DbJson db_found_json(const Position& position, const collection::Found& found) {
  DbJson document = db_score_json(DbJson::object(), found.score, position.to_move());
  document["moves"] = document["listed"] = DbJson::array();
  for (const collection::NextMove& next : found.moves) {
    document["moves"].push_back(db_score_json({{"move", move_name(position.rules(), next.move)}},
                                              next.score, position.to_move()));
  }
  for (const auto& game : found.games) document["listed"].push_back(db_game_json(game));
  return document;
}

int db_find(const Invocation& call, const collection::Collection& games) {
  const auto query = read_db_query(call);
  const bool own = call.has(kDbOwnOption);
  const auto found =
      db_value(call, own ? play::users_games().index().find(query, collection::Check::kEveryFile)
                         : games.find(query));
  if (call.has(kJsonOption)) {
    print_db_json(db_found_json(query.position, found));
  } else if (found.out_of == 0) {
    std::cout << call.say(own ? text::kNoSavedGames : text::kEmptyCollection) << '\n';
  } else if (found.score.games == 0 && query.filter != collection::Filter{}) {
    std::cout << call.say(tr("No game that matches these options reaches this position")) << '\n';
  } else {
    std::cout << text::describe(call.language(), found.score) << '\n';
    if (found.score.games == 0 && !own) {
      std::cout << call.say(tr("Games on another board are found with --size; 'inarow db list' "
                               "shows the boards."))
                << '\n';
    }
    if (!found.moves.empty())
      print_db_table(next_moves_table(call.language(), query.position, found));
    if (!found.games.empty()) print_db_table(found_games_table(call.language(), found));
  }
  return 0;
}

int db_show(const Invocation& call, const collection::Collection& games) {
  if (call.operands().empty()) throw UsageError(call.say(tr("name a game by its number")));
  std::string output;
  for (const std::string& operand : call.operands()) {
    const auto record = db_value(call, games.record(parse_number<int>(operand).value_or(0)));
    if (!record) {
      throw UsageError(call.say(tr("the collection has no game {number}; see 'inarow db find'"),
                                {{"number", printable(operand)}}));
    }
    output += records::write_sgf(*record);
  }
  std::cout << output;
  return 0;
}

int db_list(const Invocation& call, const collection::Collection& games) {
  const auto contents = db_value(call, games.contents());
  if (call.has(kJsonOption)) {
    DbJson document{{"games", contents.games}, {"sources", DbJson::array()}};
    for (const auto& [id, name, count] : contents.sources) {
      document["sources"].push_back({{"id", id}, {"name", name}, {"games", count}});
    }
    print_db_json(document);
  } else if (contents.games == 0) {
    std::cout << call.say(text::kEmptyCollection) << '\n';
  } else {
    for (const collection::Shelf& shelf : contents.shelves) {
      std::cout << call.say(tr("{place}: {cause}"),
                            {{"place", shelf_title(call.language(), shelf)},
                             {"cause", game_count(call.language(), shelf.games)}})
                << '\n';
    }
    print_db_table(sources_table(call.language(), contents));
    std::cout << call.say(tr("\nSaved in {folder}\n"),
                          {{"folder", printable(games.path().string())}});
  }
  return 0;
}

int db_remove(const Invocation& call, const collection::Collection& games) {
  if (call.operands().empty() != call.has(kDbAllOption)) {
    throw UsageError(call.say(tr("name what to remove as 'inarow db list' does, or give --all")));
  }
  const auto sources = db_value(call, games.contents()).sources;
  std::vector<std::int64_t> ids;
  for (const std::string& operand : call.operands()) {
    const auto source = std::ranges::find_if(sources, [&](const collection::Source& known) {
      return operand == known.name || source_name(operand) == known.name ||
             operand == std::to_string(known.id);
    });
    if (source == sources.end()) {
      throw UsageError(call.say(tr("no games were added from {name}; see 'inarow db list'"),
                                {{"name", printable(operand)}}));
    }
    ids.push_back(source->id);
  }
  if (call.has(kDbAllOption)) {
    for (const collection::Source& source : sources) ids.push_back(source.id);
  }
  const int removed = db_value(call, games.remove(ids));
  if (call.has(kJsonOption)) {
    print_db_json({{"removed", removed}});
  } else {
    std::cout << call.say(tr("Games removed: {count}"), {{"count", removed}}) << '\n';
  }
  return 0;
}

int db_rebuild(const Invocation& call, const collection::Collection& games) {
  db_value(call, play::users_games().index().rebuild());
  db_value(call, games.rebuild());
  return db_list(call, games);
}

struct DbAction {
  std::string_view name;
  int (*run)(const Invocation&, const collection::Collection&);
  bool takes_operands;
  std::vector<Option> options;
};

std::vector<DbAction> db_actions() {
  return {{"add",
           add_to_collection,
           true,
           {kGameOption, kSizeOption, kLineLengthOption, kFromOption, kNoIOption, kCharsetOption,
            kJsonOption}},
          {"find", db_find, true,
           with_position_options({kDbPlayerOption, kDbBlackOption, kDbWhiteOption, kDbEventOption,
                                  kDbYearOption, kDbResultOption, kDbOwnOption, kDbLimitOption,
                                  kJsonOption})},
          {"show", db_show, true, {}},
          {"list", db_list, false, {kJsonOption}},
          {"remove", db_remove, true, {kDbAllOption, kJsonOption}},
          {"rebuild", db_rebuild, false, {kJsonOption}}};
}

std::vector<Option> db_options() {
  std::vector<Option> options = db_actions()[1].options;
  options.push_back(kDbAllOption);
  return options;
}

int run_db(const Invocation& call) {
  const auto actions = db_actions();
  const auto action = call.operands().empty()
                          ? actions.end()
                          : std::ranges::find(actions, call.operands()[0], &DbAction::name);
  if (action == actions.end()) {
    throw UsageError(
        call.say(tr("db takes add, find, show, list, remove or rebuild; see 'inarow db --help'")));
  }
  const Invocation rest = call.past_action();
  const auto refuse = [&](std::string_view argument) {
    return UsageError(call.say(tr("unexpected '{argument}'; see 'inarow {command} --help'"),
                               {{"argument", printable(argument)}, {"command", "db"}}));
  };
  if (!action->takes_operands && !rest.operands().empty()) throw refuse(rest.operands()[0]);
  // `remove --player NAME` must not pass for a removal of that player's games alone.
  for (const Option& option : db_options()) {
    const bool applies = std::ranges::count(action->options, option.name, &Option::name) > 0;
    if (call.has(option) && !applies) throw refuse(option.name);
  }
  return action->run(rest, collection::users_collection(os::data_folder()));
}

}  // namespace

Command db_command() {
  return {"db",
          "ACTION [POSITION]",
          tr("Your collection of games: add, find, show, list, remove or rebuild"),
          db_options(),
          {"db add renjunet.rif club-games/", "db find h8h9i9 --player nakamura --year 2010-2019",
           "db find h8 --own", "db show 1234 > game.sgf", "db list", "db remove renjunet.rif",
           "db rebuild"},
          run_db};
}

}  // namespace inarow::app
