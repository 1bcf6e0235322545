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

constexpr text::Message kForFirstPlayer{"The same, for the first player only",
                                        "同上，仅用于第一位棋手"};
constexpr text::Message kForSecondPlayer{"The same, for the second player only",
                                         "同上，仅用于第二位棋手"};
constexpr std::array<PlayerOptions, 2> kPlayerOptions{{
    {{"--time1", "SECONDS", kForFirstPlayer},
     {"--nodes1", "N", kForFirstPlayer},
     {"--threads1", "N", kForFirstPlayer},
     {"--info1", "KEY=VALUE", kForFirstPlayer},
     {"--name1", "NAME", {"The first player's name", "第一位棋手的名字"}}},
    {{"--time2", "SECONDS", kForSecondPlayer},
     {"--nodes2", "N", kForSecondPlayer},
     {"--threads2", "N", kForSecondPlayer},
     {"--info2", "KEY=VALUE", kForSecondPlayer},
     {"--name2", "NAME", {"The second player's name", "第二位棋手的名字"}}},
}};

constexpr Option kMatchInfoOption{
    "--info",
    "KEY=VALUE",
    {"An INFO line for the engines; may be repeated", "发给引擎的 INFO 设置，可多次指定"}};
constexpr Option kMatchGamesOption{
    "--games",
    "N",
    {"How many games (100; with --sprt, 20000)", "对局数（默认 100；使用 --sprt 时为 20000）"}};
constexpr Option kMatchConcurrencyOption{
    "--concurrency", "N", {"How many games at once (1)", "同时进行的对局数（默认 1）"}};
constexpr Option kMatchSprtOption{"--sprt",
                                  "ELO0,ELO1",
                                  {"Stop once a sequential test picks one of two Elo gains",
                                   "序贯检验在两个 Elo 差之间作出判断后即停止"}};
constexpr Option kMatchClockOption{
    "--clock", "SECONDS", {"Each side's time for a whole game", "每方整局的用时（秒）"}};
constexpr Option kMatchIncrementOption{
    "--increment", "SECONDS", {"Added to the clock with each move", "每走一步增加的时间（秒）"}};
constexpr Option kMatchToleranceOption{
    "--tolerance", "SECONDS", {"How late a move may be (1)", "每步允许超时多久（默认 1 秒）"}};
constexpr Option kMatchStartTimeOption{
    "--start-time",
    "SECONDS",
    {"How long an engine may take to start (10)", "引擎启动的时限（默认 10 秒）"}};
constexpr Option kMatchMemoryOption{"--memory",
                                    "MB",
                                    {"The memory limit told to engines (350; 0 for none)",
                                     "告知引擎的内存上限（默认 350，0 为不限）"}};
constexpr Option kMatchDrawAfterOption{
    "--draw-after", "N", {"Call a game drawn at this many stones", "盘上达到这么多子即判和"}};
constexpr Option kMatchOpeningStonesOption{"--opening-stones",
                                           "N",
                                           {"Stones in a generated opening (3 to 5; 0 for none)",
                                            "生成的开局有几子（默认 3 到 5，0 为空棋盘）"}};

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
    throw UsageError(call.say(
        {"the player '{line}' is empty or has an open quote", "棋手“{line}”为空，或引号没有配对"},
        {{"line", printable(line)}}));
  }
  const auto trial = os::ChildProcess::start(words);
  if (trial) return words;
  throw UsageError(call.say(
      {"cannot run '{program}': {cause}. A player is level:N, random, extend-and-block or an "
       "engine's command line",
       "无法运行“{program}”：{cause}。棋手可以是 level:N、random、extend-and-block 或引擎的命令行"},
      {{"program", printable(words[0])},
       {"cause", text::describe(call.language(), trial.error())}}));
}

Entrant identify_entrant(const Invocation& call, const RuleSet& rules, const std::string& given) {
  const std::string name = ascii_lower(given);
  if (name == "random") return {Entrant::Kind::kRandom, name, name};
  if (name == "extend-and-block") return {Entrant::Kind::kExtendAndBlock, name, name};
  if (const auto level = level_named(name)) {
    if (*level < 1 || *level > opponents::top_level(rules)) {
      throw UsageError(
          call.say({"{player}: levels run from 1 to {top}", "{player}：难度应为 1 到 {top}"},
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
      throw UsageError(call.say({"{option} takes KEY=VALUE, not '{value}'",
                                 "{option} 的取值应为 KEY=VALUE，不能是“{value}”"},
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
  call.reject(kMatchSprtOption, call.say({"two rising Elo differences within 1000, such as 0,10",
                                          "从小到大的两个 Elo 差（不超过 1000），例如 0,10"}));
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
      throw UsageError(call.say({"{file}, opening {number}: it is finished or holds a pass",
                                 "{file} 的第 {number} 个开局：对局已经结束，或含有停着"},
                                {{"file", printable(*path)}, {"number", openings.size() + 1}}));
    }
    openings.push_back(*moves);
  }
  return openings;
}

UsageError unreadable_match_file(const Invocation& call, const std::string& path,
                                 const std::error_code& error) {
  return UsageError(
      call.say({"cannot read {file}: {cause}", "无法读取 {file}：{cause}"},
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
    throw UsageError(
        call.say({"a match needs two players, such as: inarow match level:3 './my-engine --fast'",
                  "对抗赛需要两位棋手，例如：inarow match level:3 './my-engine --fast'"}));
  }
  match::Setup setup = read_opening_setup(call);
  setup.test = read_hypotheses(call);
  setup.games = call.integer(kMatchGamesOption, 1, kMostMatchGames)
                    .value_or(setup.test ? kSequentialTestGames : setup.games);
  setup.concurrency = call.integer(kMatchConcurrencyOption, 1, kMostAtOnce).value_or(1);
  setup.clock = call.duration(kMatchClockOption);
  setup.increment = call.duration(kMatchIncrementOption).value_or(setup.increment);
  if (call.has(kMatchIncrementOption) && !setup.clock) {
    throw UsageError(call.say({"--increment needs --clock", "--increment 须与 --clock 一起使用"}));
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
