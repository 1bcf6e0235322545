#include <iostream>

#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/puzzle_options.hpp"
#include "lab/puzzles/harvest.hpp"
#include "lab/puzzles/setter.hpp"

namespace inarow::app {
namespace {

constexpr Option kPuzzleCountOption{"--count", "N",
                                    tr("How many puzzles to make; 180 if left out")};
constexpr Option kLeastMovesOption{"--least-moves", "N",
                                   tr("Only wins of this many moves or more")};

int run_make_puzzles(const Invocation& call) {
  const RuleSet rules = read_rules(call);
  if (rules.k() != 5) {
    call.reject(kGameOption, call.say(tr("a game of five in a row")));
  }
  const int count = call.integer(kPuzzleCountOption, 1, 100'000).value_or(180);
  const auto kind = read_puzzle_kind(call);
  const bool needs_fouls =
      kind == coach::PuzzleKind::kWinByFoul || kind == coach::PuzzleKind::kForbidden;
  if (needs_fouls && !rules.has_fouls(Side::kBlack)) call.reject(kGameOption, "renju");
  const int least_moves = call.integer(kLeastMovesOption, 1, puzzles::kLongestWin).value_or(0);
  LiveText live(os::Stream::kError);
  const auto made =
      puzzles::harvest({rules, kind, least_moves, count, read_seed(call)}, [&](int found) {
        live.show(
            call.say(tr("Puzzles: {found} of {count}\n"), {{"found", found}, {"count", count}}));
      });
  live.show("");
  for (const coach::Puzzle& puzzle : made) std::cout << coach::write_puzzle(puzzle) << '\n';
  if (std::ssize(made) < count) {
    call.warn(call.say(tr_n("the games held only {found} puzzle",
                            "the games held only {found} puzzles", made.size()),
                       {{"found", made.size()}}));
  }
  return 0;
}

}  // namespace

Command make_puzzles_command() {
  return {"make-puzzles",
          "",
          tr("Find proven puzzles in games of the engine against itself"),
          {kGameOption, kSizeOption, kPuzzleKindOption, kLeastMovesOption, kPuzzleCountOption,
           kSeedOption},
          {"make-puzzles --game renju --count 20 --seed 1"},
          run_make_puzzles};
}

}  // namespace inarow::app
