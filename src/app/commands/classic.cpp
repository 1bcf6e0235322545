#include "app/game_options.hpp"
#include "app/options.hpp"

namespace inarow::app {

Command classic_command() {
  auto options = player_options();
  options.insert(options.begin(), {kGameOption, kSizeOption, kLineLengthOption});
  return {"classic",
          "",
          tr("Play line by line, typing rows and columns"),
          options,
          {"classic", "classic --level 5 --first computer", "classic --game renju --two-players"},
          [](const Invocation& call) {
            return run_classic_game(call, read_rules(call, RuleSet::tictactoe()));
          }};
}

}  // namespace inarow::app
