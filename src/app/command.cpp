#include "app/command.hpp"

namespace inarow::app {

// Each is defined in its own file under commands/.
Command play_command();
Command web_command();
Command classic_command();
Command games_command();
Command db_command();
Command learn_command();
Command puzzle_command();
Command study_command();
Command review_command();
Command analyze_command();
Command solve_command();
Command defend_command();
Command opening_command();
Command convert_command();
Command engine_command();
Command check_command();
Command match_command();
Command bench_command();
Command train_command();
Command make_puzzles_command();

#if !INAROW_WEB
Command web_command() {
  return {.name = "web", .summary = tr("The browser game was left out of this build (INAROW_WEB)")};
}
#endif

std::vector<Command> all_commands() {
  return {play_command(),    web_command(),     learn_command(),  classic_command(),
          games_command(),   db_command(),      puzzle_command(), study_command(),
          review_command(),  analyze_command(), solve_command(),  defend_command(),
          opening_command(), convert_command(), engine_command(), check_command(),
          match_command(),   bench_command(),   train_command(),  make_puzzles_command()};
}

}  // namespace inarow::app
