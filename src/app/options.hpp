#pragma once

#include <cstdint>
#include <optional>

#include "app/invocation.hpp"
#include "engine/analysis.hpp"
#include "play/setup.hpp"

// The options that several commands share, and how to read them.
namespace inarow::app {

inline const Option kLangOption{"--lang", text::language_codes(), tr("The language")};
inline constexpr Option kGameOption{
    "--game", "NAME", tr("help of --game", "tictactoe, gomoku, standard, renju or caro")};
inline constexpr Option kSizeOption{"--size", "N|WxH", tr("The board, from 3x3 to 26x26")};
inline constexpr Option kLineLengthOption{"--k", "N", tr("How many in a row win, from 3")};
inline constexpr Option kLevelOption{"--level", "N",
                                     tr("1 to 5 in tic-tac-toe, 1 to 10 elsewhere")};
inline constexpr Option kSeedOption{"--seed", "N", tr("Makes random choices repeatable")};
inline constexpr Option kTimeOption{"--time", "SECONDS", tr("The time for each search")};
inline constexpr Option kNodesOption{"--nodes", "N", tr("The most positions for each search")};
inline constexpr Option kThreadsOption{"--threads", "N", tr("Search threads")};
inline constexpr Option kJsonOption{"--json", "", tr("Print one JSON document")};

inline constexpr Option kWhoIsFirstOption{"--first", "you|computer", tr("Who moves first")};
inline constexpr Option kOpeningRuleOption{
    "--opening", "free|swap2|swap|swap1|pro|rif|yamaguchi|soosorv8|taraguchi10",
    tr("The opening rule")};
inline constexpr Option kGameClockOption{"--clock", "M+S",
                                         tr("Minutes for each player, plus seconds a move")};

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
