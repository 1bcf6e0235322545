#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/invocation.hpp"
#include "front/console/console.hpp"
#include "session/profile.hpp"

// What the commands that play a game share.
namespace inarow::app {

inline constexpr Option kAsciiOption{"--ascii", "", tr("Draw with ASCII characters only")};

/// Whether standard input and output are both a terminal.
[[nodiscard]] bool is_interactive();

/// Who plays and how: all but --game, --size and --k.
[[nodiscard]] std::vector<Option> player_options();
[[nodiscard]] play::Setup read_setup(const Invocation& call, const RuleSet& rules);
/// The game at POSITION, in which --first says who moves next.
[[nodiscard]] play::Game read_game(const Invocation& call, const RuleSet& fallback = {});
/// The language, the computer's limits and what the presets are to be.
[[nodiscard]] session::LaunchOptions read_launch_options(
    const Invocation& call, const std::optional<play::Game>& first_game = {});

/// Gives `talk` a session on the standard streams. A signal ends it, with the game saved.
int run_line_by_line(const Invocation& call, const session::LaunchOptions& launch,
                     const std::function<void(const console::Console&)>& talk);
/// Opens the puzzles or the lessons on the full screen, or where there is none through `talk`.
int run_practice(const Invocation& call, const session::Command& command,
                 const std::function<void(const console::Console&)>& talk);
/// Line by line, with a menu that begins with `rules`.
int run_classic_game(const Invocation& call, const RuleSet& rules,
                     const std::optional<play::Game>& first_game = {});

}  // namespace inarow::app
