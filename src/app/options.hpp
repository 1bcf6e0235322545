#pragma once

#include <cstdint>
#include <optional>

#include "app/invocation.hpp"
#include "engine/analysis.hpp"
#include "play/setup.hpp"

// The options that several commands share, and how to read them.
namespace inarow::app {

inline const Option kLangOption{"--lang", text::language_codes(), {"The language", "界面语言"}};
inline constexpr Option kGameOption{"--game",
                                    "NAME",
                                    {"tictactoe, gomoku, standard, renju or caro",
                                     "棋种：tictactoe、gomoku、standard、renju 或 caro"}};
inline constexpr Option kSizeOption{
    "--size", "N|WxH", {"The board, from 3x3 to 26x26", "棋盘大小，3x3 到 26x26"}};
inline constexpr Option kLineLengthOption{
    "--k", "N", {"How many in a row win, from 3", "几子连线获胜，至少为 3"}};
inline constexpr Option kLevelOption{
    "--level",
    "N",
    {"1 to 5 in tic-tac-toe, 1 to 10 elsewhere", "难度：井字棋 1 到 5，其他 1 到 10"}};
inline constexpr Option kSeedOption{
    "--seed", "N", {"Makes random choices repeatable", "随机种子，使随机选择可以重现"}};
inline constexpr Option kTimeOption{
    "--time", "SECONDS", {"The time for each search", "每次搜索的时间（秒）"}};
inline constexpr Option kNodesOption{
    "--nodes", "N", {"The most positions for each search", "每次搜索的最大节点数"}};
inline constexpr Option kThreadsOption{"--threads", "N", {"Search threads", "搜索线程数"}};
inline constexpr Option kJsonOption{
    "--json", "", {"Print one JSON document", "输出一个 JSON 文档"}};

inline constexpr Option kWhoIsFirstOption{"--first", "you|computer", {"Who moves first", "谁先走"}};
inline constexpr Option kOpeningRuleOption{
    "--opening", "free|swap2", {"The opening rule", "开局规则：自由开局或 Swap2"}};
inline constexpr Option kGameClockOption{
    "--clock",
    "M+S",
    {"Minutes for each player, plus seconds a move", "每方的分钟数，加上每手的加秒"}};

/// `setup` as changed by `form`, whose values come from the options above.
[[nodiscard]] play::Setup checked_setup(const Invocation& call, const play::Setup& setup,
                                        const play::SetupForm& form);
/// Whether --game, --size or --k was given.
[[nodiscard]] bool names_rules(const Invocation& call);
/// The game that --game names, else `fallback`, as changed by --size and --k.
[[nodiscard]] RuleSet read_rules(const Invocation& call, const RuleSet& fallback = {});
[[nodiscard]] std::optional<int> read_level(const Invocation& call, const RuleSet& rules);
/// --seed, or a fresh one.
[[nodiscard]] std::uint64_t read_seed(const Invocation& call);
/// --time, --nodes and --threads. `fallback_time` applies when neither limit is given.
[[nodiscard]] engine::Limits read_limits(const Invocation& call,
                                         std::optional<Milliseconds> fallback_time = {});

}  // namespace inarow::app
