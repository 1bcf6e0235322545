#include <iostream>
#include <nlohmann/json.hpp>

#include "app/game_options.hpp"
#include "app/json_values.hpp"
#include "app/options.hpp"
#include "app/puzzle_options.hpp"
#include "front/console/practice.hpp"
#include "os/environment.hpp"
#include "play/puzzle_file.hpp"
#include "text/study_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kPuzzleGameOption{kGameOption.name, "NAME", tr("Only this rule: gomoku or renju")};
constexpr Option kPuzzleMovesOption{"--moves", "N", tr("Only wins in this many moves")};
constexpr Option kPuzzleGradeOption{"--grade", "N", tr("Only this difficulty, from 1 to 5")};
constexpr Option kOwnPuzzlesOption{"--own", "", tr("Only those from your games")};
constexpr Option kFailedPuzzlesOption{"--failed", "", tr("Only those that you failed")};

nlohmann::ordered_json puzzle_json(const coach::PuzzleBook& book, const coach::Puzzle& puzzle) {
  const auto solved = book.was_solved(puzzle);
  nlohmann::ordered_json listed = json_puzzle(puzzle);
  listed["grade"] = puzzle.grade;
  listed["own"] = book.is_own(puzzle);
  listed["status"] = !solved ? "new" : *solved ? "solved" : "failed";
  return listed;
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
  coach::PuzzleFilter filter{.moves = call.integer(kPuzzleMovesOption, 1, kMaxPoints),
                             .kind = read_puzzle_kind(call),
                             .grade = call.integer(kPuzzleGradeOption, 1, coach::kHardestGrade),
                             .own = call.has(kOwnPuzzlesOption),
                             .failed = call.has(kFailedPuzzlesOption)};
  if (call.has(kPuzzleGameOption)) filter.rule = read_rules(call).rule();
  if (call.has(kPuzzleGameOption) && read_rules(call).is_tictactoe()) {
    call.reject(kPuzzleGameOption, call.say(tr("gomoku or renju")));
  }
  if (call.has(kJsonOption)) return list_puzzles(call, filter);
  return run_practice(call, session::Puzzles{filter}, console::run_puzzles);
}

}  // namespace

Command puzzle_command() {
  return {"puzzle",
          "",
          tr("Solve puzzles: wins, defences and forbidden points"),
          {kPuzzleGameOption, kPuzzleKindOption, kPuzzleGradeOption, kPuzzleMovesOption,
           kOwnPuzzlesOption, kFailedPuzzlesOption, kAsciiOption, kJsonOption},
          {"puzzle", "puzzle --game renju --moves 4", "puzzle --kind defence --grade 2",
           "puzzle --json"},
          run_puzzle_command};
}

}  // namespace inarow::app
