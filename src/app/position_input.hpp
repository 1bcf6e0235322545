#pragma once

#include <functional>
#include <vector>

#include "app/invocation.hpp"
#include "records/replay.hpp"

// How every command reads POSITION: moves in one or several operands, record files, `-` for
// standard input, or nothing for the empty board. Warnings go to stderr; faults throw UsageError.
namespace inarow::app {

inline constexpr Option kPickOption{
    "--pick", "N", {"Which game of a file with several, from 1", "选用文件中的第几局，从 1 开始"}};
inline constexpr Option kFromOption{"--from",
                                    "FORMAT",
                                    {"sgf, psq, lib, moves or openings, if detection is wrong",
                                     "识别有误时指定格式：sgf、psq、lib、moves 或 openings"}};
inline constexpr Option kCharsetOption{
    "--charset",
    "NAME",
    {"The record's charset, if detection is wrong", "识别有误时指定棋谱的编码"}};

/// --game, --size and --k, then the command's `own` options, then --pick, --from and --charset.
[[nodiscard]] std::vector<Option> with_position_options(const std::vector<Option>& own);

/// The game that --pick names, else the first. --game, --size and --k override what its record
/// says, and `fallback` supplies what neither does. The game may be over.
[[nodiscard]] records::LoadedGame load_game(const Invocation& call, const RuleSet& fallback = {});
/// The end of that game's main line.
[[nodiscard]] Position load_position(const Invocation& call, const RuleSet& fallback = {});
/// Visits every game in turn, or only the one that --pick names.
void for_each_game(const Invocation& call,
                   const std::function<void(const records::LoadedGame&)>& visit,
                   const RuleSet& fallback = {});

/// Refuses a bad --pick, --from or --charset, for a command that may load no position.
void check_record_options(const Invocation& call);

}  // namespace inarow::app
