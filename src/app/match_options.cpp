#include "app/match_options.hpp"

#include <algorithm>
#include <filesystem>

#include "app/engine_program.hpp"
#include "app/options.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "opponents/opponent.hpp"
#include "os/files.hpp"
#include "records/limits.hpp"
#include "records/read.hpp"
#include "text/opening_rule_text.hpp"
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
constexpr Option kMatchGamesOption{
    "--games", "N", tr("How many games each two players play (100; with --sprt, 20000)")};
constexpr Option kMatchConcurrencyOption{"--concurrency", "N", tr("How many games at once (1)")};
constexpr Option kMatchSprtOption{"--sprt", "ELO0,ELO1",
                                  tr("Stop once a sequential test picks one of two Elo gains")};
constexpr Option kMatchClockOption{"--clock", "SECONDS", tr("Each side's time for a whole game")};
constexpr Option kMatchIncrementOption{"--increment", "SECONDS",
                                       tr("Added to the clock with each move")};
constexpr Option kMatchStartTimeOption{"--start-time", "SECONDS",
                                       tr("How long an engine may take to start (10)")};
constexpr Option kMatchMemoryOption{"--memory", "MB",
                                    tr("The memory limit told to engines (350; 0 for none)")};
constexpr Option kMatchDrawAfterOption{"--draw-after", "N",
                                       tr("Call a game drawn at this many stones (200 in renju)")};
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

Entrant identify_entrant(const Invocation& call, const RuleSet& rules, const std::string& given) {
  const std::string name = ascii_lower(given);
  if (name == "random") return {Entrant::Kind::kRandom, name, name};
  if (name == "extend-and-block") return {Entrant::Kind::kExtendAndBlock, name, name};
  constexpr std::string_view kAtRandom = "+random-opening";
  const std::string suffix(name.ends_with(kAtRandom) ? kAtRandom : "");
  if (const auto level = level_named(name.substr(0, name.size() - suffix.size()))) {
    if (*level < 1 || *level > opponents::top_level(rules)) {
      throw UsageError(call.say(tr("{player}: levels run from 1 to {top}"),
                                {{"player", given}, {"top", opponents::top_level(rules)}}));
    }
    const std::string usual = "level:" + std::to_string(*level) + suffix;
    return {.kind = Entrant::Kind::kLevel,
            .description = usual,
            .name = usual,
            .level = *level,
            .opens_at_random = !suffix.empty()};
  }
  Entrant entrant{Entrant::Kind::kProgram, given, "", read_engine_command(call, given)};
  require_runnable(
      call, entrant.command,
      tr("cannot run '{program}': {cause}. A player is level:N, random, extend-and-block or an "
         "engine's command line"));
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
  const auto own = [&](Option PlayerOptions::*mine) {
    const bool has_own =
        which < std::ssize(kPlayerOptions) && call.has(kPlayerOptions[which].*mine);
    return has_own ? std::optional(kPlayerOptions[which].*mine) : std::nullopt;
  };
  Entrant entrant = identify_entrant(call, setup.rules, call.operands()[which]);
  if (const auto name = own(&PlayerOptions::name)) entrant.name = *call.value(*name);
  entrant.name = printable(entrant.name);
  entrant.turn_time = call.duration(own(&PlayerOptions::time).value_or(kTimeOption));
  entrant.nodes = call.count(own(&PlayerOptions::nodes).value_or(kNodesOption), 1);
  const Option threads = own(&PlayerOptions::threads).value_or(kThreadsOption);
  entrant.threads = call.integer(threads, 1, engine::kMaxThreads).value_or(1);
  // The lower levels limit themselves, and a clock would make them depend on the machine.
  const bool needs_limit =
      entrant.kind == Entrant::Kind::kProgram || entrant.level == opponents::top_level(setup.rules);
  if (needs_limit && !entrant.turn_time && !entrant.nodes && !setup.clock) {
    entrant.turn_time = kUsualMatchTurnTime;
  }
  read_info_settings(call, kMatchInfoOption, entrant);
  if (const auto info = own(&PlayerOptions::info)) read_info_settings(call, *info, entrant);
  return entrant;
}

std::vector<Entrant> read_entrants(const Invocation& call, const match::Setup& setup) {
  std::vector<Entrant> given(call.operands().size());
  for (int i = 0; i < std::ssize(given); ++i) given[i] = read_entrant(call, setup, i);
  std::vector<Entrant> entrants = given;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (std::ranges::count(given, given[i].name, &Entrant::name) > 1) {
      entrants[i].name += " #" + std::to_string(i + 1);
    }
  }
  return entrants;
}

OpeningRule read_opening_rule(const Invocation& call, const RuleSet& rules) {
  const auto rule =
      checked_setup(call, {rules}, {.opening = call.value(kOpeningRuleOption)}).opening;
  for (const Option& option : {kMatchOpeningsOption, kMatchOpeningStonesOption}) {
    if (rule != OpeningRule::kFree && call.has(option)) {
      throw UsageError(call.say(
          tr("{option} does not go with {rule}, in which the players lay the opening"),
          {{"option", option.name}, {"rule", text::opening_title(call.language(), rule)}}));
    }
  }
  return rule;
}

void check_opening_rule(const Invocation& call, const match::Setup& setup) {
  for (const Entrant& entrant : setup.entrants) {
    if (entrant.opens_at_random && !setup.has_opening_rule()) {
      throw UsageError(call.say(tr("{player} needs --opening"), {{"player", entrant.description}}));
    }
    if (entrant.kind != Entrant::Kind::kProgram || !setup.has_opening_rule() ||
        setup.opening_rule == OpeningRule::kSwap2) {
      continue;
    }
    throw UsageError(call.say(
        tr("{player} cannot play {rule}: the Gomocup protocol has no opening rule but Swap2"),
        {{"player", entrant.name},
         {"rule", text::opening_title(call.language(), setup.opening_rule)}}));
  }
}

void check_round_robin(const Invocation& call, const match::Setup& setup) {
  if (setup.test) throw UsageError(call.say(tr("--sprt compares two players, and no more")));
  const int most = kMostMatchGames / static_cast<int>(setup.pairings().size());
  if (setup.games > most) {
    throw UsageError(call.say(tr("--games: with {count} players, at most {most}"),
                              {{"count", setup.entrants.size()}, {"most", most}}));
  }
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
          kToleranceOption,
          kMatchStartTimeOption,
          kMatchMemoryOption,
          kMatchDrawAfterOption,
          kOpeningRuleOption,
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
  constexpr std::size_t kMostPlayers = 100;
  if (call.operands().size() > kMostPlayers) {
    throw UsageError(
        call.say(tr("a round robin takes at most {most} players"), {{"most", kMostPlayers}}));
  }
  if (call.operands().size() < 2) {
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
  setup.tolerance = call.duration(kToleranceOption).value_or(setup.tolerance);
  setup.start_time = call.duration(kMatchStartTimeOption).value_or(setup.start_time);
  setup.memory_megabytes =
      call.integer(kMatchMemoryOption, 0, kMostMegabytes).value_or(setup.memory_megabytes);
  setup.draw_after = call.integer(kMatchDrawAfterOption, 1, kMaxPoints);
  if (!setup.draw_after) setup.draw_after = match::usual_draw_after(setup.rules);
  setup.opening_rule = read_opening_rule(call, setup.rules);
  setup.openings = read_opening_list(call, setup.rules);
  setup.entrants = read_entrants(call, setup);
  check_opening_rule(call, setup);
  if (setup.is_round_robin()) check_round_robin(call, setup);
  if (std::ranges::count(setup.entrants, Entrant::Kind::kProgram, &Entrant::kind) > 0) {
    setup.folder = prepare_engine_folder(call);
  }
  return setup;
}

}  // namespace inarow::app
