#pragma once

#include <optional>
#include <vector>

#include "app/invocation.hpp"
#include "play/controller.hpp"

// What the commands that play a game share.
namespace inarow::app {

inline constexpr Option kAsciiOption{
    "--ascii", "", {"Draw with ASCII characters only", "只用 ASCII 字符绘制"}};

/// Whether standard input and output are both a terminal.
[[nodiscard]] bool is_interactive();

/// Who plays and how: all but --game, --size and --k.
[[nodiscard]] std::vector<Option> player_options();
[[nodiscard]] play::Setup read_setup(const Invocation& call, const RuleSet& rules);
/// The game at POSITION, in which --first says who moves next.
[[nodiscard]] play::Game read_game(const Invocation& call, const RuleSet& fallback = {});
[[nodiscard]] play::ControllerOptions read_controller_options(const Invocation& call);

/// Runs the line-by-line game on the standard streams.
int run_classic_game(const Invocation& call, const play::Setup& setup,
                     const std::optional<play::Game>& first_game = {});

}  // namespace inarow::app
