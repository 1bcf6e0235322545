#include "app/match_options.hpp"

#include <algorithm>
#include <filesystem>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "opponents/opponent.hpp"
#include "os/child_process.hpp"
#include "os/files.hpp"
#include "records/limits.hpp"
#include "records/read.hpp"
#include "text/records_text.hpp"
#include "text/system_text.hpp"

namespace inarow::app {
namespace {

using match::Entrant;

/// For one player, overriding the option for both.
struct PlayerOptions {
  Option time;
  Option nodes;
  Option threads;
  Option info;
  Option name;
};

constexpr text::Message kForFirstPlayer = tr("The same, for the first player only");
constexpr text::Message kForSecondPlayer = tr("The same, for the second player only");
constexpr std::array<PlayerOptions, 2> kPlayerOptions{{
    {{"--time1", "SECONDS", kForFirstPlayer},
     {"--nodes1", "N", kForFirstPlayer},
     {"--threads1", "N", kForFirstPlayer},
     {"--info1", "KEY=VALUE", kForFirstPlayer},
     {"--name1", "NAME", tr("The first player's name")}},
    {{"--time2", "SECONDS", kForSecondPlayer},
     {"--nodes2", "N", kForSecondPlayer},
     {"--threads2", "N", kForSecondPlayer},
     {"--info2", "KEY=VALUE", kForSecondPlayer},
     {"--name2", "NAME", tr("The second player's name")}},
}};

constexpr Option kMatchInfoOption{"--info", "KEY=VALUE",
                                  tr("An INFO line for the engines; may be repeated")};
constexpr Option kMatchGamesOption{"--games", "N", tr("How many games (100; with --sprt, 20000)")};
constexpr Option kMatchConcurrencyOption{"--concurrency", "N", tr("How many games at once (1)")};
constexpr Option kMatchSprtOption{"--sprt", "ELO0,ELO1",
                                  tr("Stop once a sequential test picks one of two Elo gains")};
constexpr Option kMatchClockOption{"--clock", "SECONDS", tr("Each side's time for a whole game")};
constexpr Option kMatchIncrementOption{"--increment", "SECONDS",
                                       tr("Added to the clock with each move")};
constexpr Option kMatchToleranceOption{"--tolerance", "SECONDS", tr("How late a move may be (1)")};
constexpr Option kMatchStartTimeOption{"--start-time", "SECONDS",
                                       tr("How long an engine may take to start (10)")};
constexpr Option kMatchMemoryOption{"--memory", "MB",
                                    tr("The memory limit told to engines (350; 0 for none)")};
constexpr Option kMatchDrawAfterOption{"--draw-after", "N",
                                       tr("Call a game drawn at this many stones")};
constexpr Option kMatchOpeningStonesOption{
    "--opening-stones", "N", tr("Stones in a generated opening (3 to 5; 0 for none)")};

constexpr Milliseconds kUsualMatchTurnTime{200};
constexpr int kMostMatchGames = 1'000'000;
constexpr int kSequentialTestGames = 20'000;

/// `level:4`, and the other ways in which people write it.
std::optional<int> level_named(std::string_view name) {
  if (name.starts_with("level")) {
    name.remove_prefix(std::min(name.find_first_not_of(":=- ", 5), name.size()));
  }
  return parse_number<int>(name);
}

/// Refuses at once a program that cannot be run at all, which is a slip and not a lost game.
std::vector<std::string> read_engine_command(const Invocation& call, const std::string& line) {
  std::error_code ignored;
  const bool is_file = std::filesystem::is_regular_file(line, ignored);
  auto words = is_file ? std::vector{std::filesystem::absolute(line).string()}
                       : os::split_command_line(line);
  if (words.empty()) {
    throw UsageError(call.say(tr("the player '{line}' is empty or has an open quote"),
                              {{"line", printable(line)}}));
  }
  const auto trial = os::ChildProcess::start(words);
  if (trial) return words;
  throw UsageError(call.say(
      tr("cannot run '{program}': {cause}. A player is level:N, random, extend-and-block or an "
         "engine's command line"),
      {{"program", printable(words[0])},
       {"cause", text::describe(call.language(), trial.error())}}));
}

Entrant identify_entrant(const Invocation& call, const RuleSet& rules, const std::string& given) {
  const std::string name = ascii_lower(given);
  if (name == "random") return {Entrant::Kind::kRandom, name, name};
  if (name == "extend-and-block") return {Entrant::Kind::kExtendAndBlock, name, name};
  if (const auto level = level_named(name)) {
    if (*level < 1 || *level > opponents::top_level(rules)) {
      throw UsageError(call.say(tr("{player}: levels run from 1 to {top}"),
                                {{"player", given}, {"top", opponents::top_level(rules)}}));
    }
    const std::string usual = "level:" + std::to_string(*level);
    return {.kind = Entrant::Kind::kLevel, .description = usual, .name = usual, .level = *level};
  }
  Entrant entrant{Entrant::Kind::kProgram, given, "", read_engine_command(call, given)};
  for (const std::string& word : entrant.command) {
    if (!entrant.name.empty()) entrant.name += ' ';
    entrant.name += std::filesystem::path(word).filename().string();
  }
  return entrant;
}

void read_info_settings(const Invocation& call, const Option& option, Entrant& entrant) {
  for (const std::string& setting : call.values(option)) {
    const auto equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos || setting.find(' ') < equals ||
        setting != printable(setting)) {
      throw UsageError(call.say(tr("{option} takes KEY=VALUE, not '{value}'"),
                                {{"option", option.name}, {"value", printable(setting)}}));
    }
    entrant.info.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
}

Entrant read_entrant(const Invocation& call, const match::Setup& setup, int which) {
  const PlayerOptions& own = kPlayerOptions[which];
  const auto either = [&](const Option& mine, const Option& shared) -> const Option& {
    return call.has(mine) ? mine : shared;
  };
  Entrant entrant = identify_entrant(call, setup.rules, call.operands()[which]);
  entrant.name = printable(call.value(own.name).value_or(entrant.name));
  entrant.turn_time = call.duration(either(own.time, kTimeOption));
  entrant.nodes = call.count(either(own.nodes, kNodesOption), 1);
  entrant.threads =
      call.integer(either(own.threads, kThreadsOption), 1, engine::kMaxThreads).value_or(1);
  // The lower levels limit themselves, and a clock would make them depend on the machine.
  const bool needs_limit =
      entrant.kind == Entrant::Kind::kProgram || entrant.level == opponents::top_level(setup.rules);
  if (needs_limit && !entrant.turn_time && !entrant.nodes && !setup.clock) {
    entrant.turn_time = kUsualMatchTurnTime;
  }
  read_info_settings(call, kMatchInfoOption, entrant);
  read_info_settings(call, own.info, entrant);
  return entrant;
}

std::optional<match::Hypotheses> read_hypotheses(const Invocation& call) {
  constexpr double kMostElo = 1000;
  if (!call.has(kMatchSprtOption)) return std::nullopt;
  const std::string given = fold_full_width(*call.value(kMatchSprtOption));
  const auto parts = split(given, ", ");
  if (parts.size() == 2) {
    const auto low = parse_number<double>(parts[0]);
    const auto high = parse_number<double>(parts[1]);
    if (low && high && -kMostElo <= *low && *low < *high && *high <= kMostElo)
      return {{*low, *high}};
  }
  call.reject(kMatchSprtOption,
              call.say(tr("two rising Elo differences within 1000, such as 0,10")));
}

/// In a file of openings even a faulty last move is an error, as dropping it would change the
/// match.
std::vector<Position> read_opening_positions(const Invocation& call, const std::string& path,
                                             const RuleSet& rules) {
  const auto refuse = [&](const records::Problem& problem) {
    return UsageError(text::describe(call.language(), problem, path));
  };
  const auto bytes = os::read_file(path, records::kMaxFileBytes);
  if (!bytes) throw unreadable_match_file(call, path, bytes.error());
  records::ReadOptions options{
      .rules = {rules, BoardSize{rules.width(), rules.height()}, rules.k()}};
  if (!trim(*bytes).starts_with('(')) options.format = records::Format::kOpenings;
  auto collection = records::read_records(*bytes, options);
  if (!collection) throw refuse(collection.error());
  for (const auto& warning : collection->warnings) call.warn(refuse(warning).what());
  std::vector<Position> positions;
  for (std::size_t index = 0; index < collection->games.size(); ++index) {
    const auto game = records::take_game(*collection, index, records::IllegalLastMove::kRefuse);
    if (!game) throw refuse(game.error());
    positions.push_back(game->position);
  }
  return positions;
}

}  // namespace

std::vector<match::Opening> read_opening_list(const Invocation& call, const RuleSet& rules) {
  const auto path = call.value(kMatchOpeningsOption);
  if (!path) return {};
  std::vector<match::Opening> openings;
  for (const Position& position : read_opening_positions(call, *path, rules)) {
    const auto moves = records::moves_from_empty_board(position);
    if (position.outcome().is_over() || !moves || std::ranges::count(*moves, kPass) > 0) {
      throw UsageError(call.say(tr("{file}, opening {number}: it is finished or holds a pass"),
                                {{"file", printable(*path)}, {"number", openings.size() + 1}}));
    }
    openings.push_back(*moves);
  }
  return openings;
}

UsageError unreadable_match_file(const Invocation& call, const std::string& path,
                                 const std::error_code& error) {
  return UsageError(
      call.say(tr("cannot read {file}: {cause}"),
               {{"file", printable(path)}, {"cause", text::describe(call.language(), error)}}));
}

std::vector<Option> match_setup_options() {
  const auto& [first, second] = kPlayerOptions;
  return {kGameOption,
          kSizeOption,
          kLineLengthOption,
          kMatchGamesOption,
          kMatchConcurrencyOption,
          kMatchSprtOption,
          kTimeOption,
          first.time,
          second.time,
          kNodesOption,
          first.nodes,
          second.nodes,
          kThreadsOption,
          first.threads,
          second.threads,
          kMatchInfoOption,
          first.info,
          second.info,
          first.name,
          second.name,
          kMatchClockOption,
          kMatchIncrementOption,
          kMatchToleranceOption,
          kMatchStartTimeOption,
          kMatchMemoryOption,
          kMatchDrawAfterOption,
          kMatchOpeningsOption,
          kMatchOpeningStonesOption,
          kSeedOption};
}

match::Setup read_opening_setup(const Invocation& call) {
  match::Setup setup{.rules = read_rules(call), .seed = read_seed(call)};
  setup.opening_stones = call.integer(kMatchOpeningStonesOption, 0, setup.rules.area() / 2);
  return setup;
}

match::Setup read_match_setup(const Invocation& call) {
  constexpr int kMostAtOnce = 256;
  constexpr int kMostMegabytes = 1 << 20;
  if (call.operands().size() != 2) {
    throw UsageError(call.say(
        tr("a match needs two players, such as: inarow match level:3 './my-engine --fast'")));
  }
  match::Setup setup = read_opening_setup(call);
  setup.test = read_hypotheses(call);
  setup.games = call.integer(kMatchGamesOption, 1, kMostMatchGames)
                    .value_or(setup.test ? kSequentialTestGames : setup.games);
  setup.concurrency = call.integer(kMatchConcurrencyOption, 1, kMostAtOnce).value_or(1);
  setup.clock = call.duration(kMatchClockOption);
  setup.increment = call.duration(kMatchIncrementOption).value_or(setup.increment);
  if (call.has(kMatchIncrementOption) && !setup.clock) {
    throw UsageError(call.say(tr("--increment needs --clock")));
  }
  setup.tolerance = call.duration(kMatchToleranceOption).value_or(setup.tolerance);
  setup.start_time = call.duration(kMatchStartTimeOption).value_or(setup.start_time);
  setup.memory_megabytes =
      call.integer(kMatchMemoryOption, 0, kMostMegabytes).value_or(setup.memory_megabytes);
  setup.draw_after = call.integer(kMatchDrawAfterOption, 1, kMaxPoints);
  setup.openings = read_opening_list(call, setup.rules);
  setup.entrants = {read_entrant(call, setup, 0), read_entrant(call, setup, 1)};
  if (setup.entrants[0].name == setup.entrants[1].name) {
    setup.entrants[0].name += " #1";
    setup.entrants[1].name += " #2";
  }
  return setup;
}

}  // namespace inarow::app
