#include "app/game_options.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "front/terminal/terminal_game.hpp"

namespace inarow::app {
namespace {

int run_play_command(const Invocation& call) {
  check_record_options(call);
  const bool has_terminal = is_interactive();
  std::optional<play::Game> game;
  if (!call.operands().empty() || (has_terminal && names_rules(call))) game = read_game(call);
  const auto play_line_by_line = [&] {
    const bool has_position = !call.operands().empty();
    const RuleSet rules = has_position ? game->rules() : read_rules(call, RuleSet::tictactoe());
    return run_classic_game(call, rules, has_position ? game : std::nullopt);
  };
  if (!has_terminal) return play_line_by_line();

  if constexpr (kHasTerminal) {
    if (terminal::run_terminal_game(read_launch_options(call, game), call.has(kAsciiOption)))
      return 0;
    call.warn(call.say(tr(
        "this terminal cannot show the full-screen game (see TERM), so here is the classic one")));
  } else {
    call.warn(call.say(kTerminalLeftOut));
  }
  return play_line_by_line();
}

}  // namespace

Command play_command() {
  auto options = player_options();
  options.push_back(kAsciiOption);
  return {"play",
          "[POSITION]",
          tr("Play full-screen in the terminal"),
          with_position_options(options),
          {"play", "play --game renju --level 6 --clock 5+3", "play --size 19 --two-players",
           "play --game standard --opening swap2", "play --game renju --opening taraguchi10",
           "play h8i9j10"},
          run_play_command};
}

}  // namespace inarow::app
