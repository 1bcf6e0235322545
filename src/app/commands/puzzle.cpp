#include <iostream>
#include <nlohmann/json.hpp>

#include "app/game_options.hpp"
#include "app/json_values.hpp"
#include "app/options.hpp"
#include "front/console/puzzles.hpp"
#include "front/terminal/terminal_game.hpp"
#include "os/environment.hpp"
#include "play/puzzle_file.hpp"
#include "records/sgf.hpp"
#include "text/study_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kPuzzleGameOption{kGameOption.name, "NAME", tr("Only this rule: gomoku or renju")};
constexpr Option kPuzzleMovesOption{"--moves", "N", tr("Only wins in this many moves")};

nlohmann::ordered_json puzzle_json(const coach::PuzzleBook& book, const coach::Puzzle& puzzle) {
  const Position& position = puzzle.position;
  const RuleSet& rules = position.rules();
  std::array<std::vector<Point>, 2> stones;
  for (const Stone& stone : position.stones()) stones[index_of(stone.side)].push_back(stone.point);
  const auto solved = book.was_solved(puzzle);
  return {{"id", puzzle.id()},
          {"game", game_name(rules)},
          {"width", rules.width()},
          {"height", rules.height()},
          {"k", rules.k()},
          {"black", json_moves(rules, stones[index_of(Side::kBlack)])},
          {"white", json_moves(rules, stones[index_of(Side::kWhite)])},
          {"to_move", json_side(position.to_move())},
          {"sgf", records::write_sgf(records::Record::of(position))},
          {"win_in", puzzle.moves()},
          {"solution", json_moves(rules, puzzle.solution)},
          {"own", book.is_own(puzzle)},
          {"status", !solved   ? "new"
                     : *solved ? "solved"
                               : "failed"}};
}

int list_puzzles(const Invocation& call, const coach::PuzzleFilter& filter) {
  const auto loaded = play::load_puzzle_book(os::data_folder());
  if (!loaded) call.warn(text::describe(call.language(), loaded.error()));
  const coach::PuzzleBook book = loaded.value_or(coach::PuzzleBook{});
  const coach::PuzzleTally tally = book.tally(filter);
  auto puzzles = nlohmann::ordered_json::array();
  for (const coach::Puzzle* puzzle : book.matching(filter))
    puzzles.push_back(puzzle_json(book, *puzzle));
  const auto next = book.next(filter);
  const nlohmann::ordered_json document{
      {"total", tally.total},
      {"solved", tally.solved},
      {"failed", tally.failed},
      {"own", tally.own},
      {"next", next ? nlohmann::ordered_json(next->id()) : nullptr},
      {"puzzles", puzzles}};
  std::cout << document.dump() << '\n';
  return 0;
}

int run_puzzle_command(const Invocation& call) {
  coach::PuzzleFilter filter{.moves = call.integer(kPuzzleMovesOption, 1, kMaxPoints)};
  if (call.has(kPuzzleGameOption)) filter.rule = read_rules(call).rule();
  if (call.has(kPuzzleGameOption) && read_rules(call).is_tictactoe()) {
    call.reject(kPuzzleGameOption, call.say(tr("gomoku or renju")));
  }
  if (call.has(kJsonOption)) return list_puzzles(call, filter);
  session::LaunchOptions launch = read_launch_options(call);
  launch.first = session::Puzzles{filter};
  if constexpr (kHasTerminal) {
    if (is_interactive() && terminal::run_terminal_game(launch, call.has(kAsciiOption))) return 0;
  }
  return run_line_by_line(call, launch, console::run_puzzles);
}

}  // namespace

Command puzzle_command() {
  return {"puzzle",
          "",
          tr("Solve forced-win puzzles, from \"win in 2\" upward"),
          {kPuzzleGameOption, kPuzzleMovesOption, kAsciiOption, kJsonOption},
          {"puzzle", "puzzle --game renju --moves 4", "puzzle --json"},
          run_puzzle_command};
}

}  // namespace inarow::app
