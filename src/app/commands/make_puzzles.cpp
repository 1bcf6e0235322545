#include <iostream>

#include "app/live_text.hpp"
#include "app/options.hpp"
#include "lab/puzzles/harvest.hpp"

namespace inarow::app {
namespace {

constexpr Option kPuzzleCountOption{
    "--count", "N", {"How many puzzles to make; 180 if left out", "生成多少道习题，默认 180"}};

int run_make_puzzles(const Invocation& call) {
  const RuleSet rules = read_rules(call);
  if (rules.k() != 5) {
    call.reject(kGameOption, call.say({"a game of five in a row", "五子连线的棋种"}));
  }
  const int count = call.integer(kPuzzleCountOption, 1, 100'000).value_or(180);
  LiveText live(os::Stream::kError);
  const auto made = puzzles::harvest(rules, count, read_seed(call), [&](int found) {
    live.show(call.say({"Puzzles: {found} of {count}\n", "习题：{found} / {count}\n"},
                       {{"found", found}, {"count", count}}));
  });
  live.show("");
  for (const coach::Puzzle& puzzle : made) std::cout << coach::write_puzzle(puzzle) << '\n';
  if (std::ssize(made) < count) {
    call.warn(call.say({"the games held only {found} puzzles", "对局中只找到 {found} 道习题"},
                       {{"found", made.size()}}));
  }
  return 0;
}

}  // namespace

Command make_puzzles_command() {
  return {"make-puzzles",
          "",
          {"Find proven puzzles in games of the engine against itself",
           "从引擎的自对弈中生成已证明的习题"},
          {kGameOption, kSizeOption, kPuzzleCountOption, kSeedOption},
          {"make-puzzles --game renju --count 20 --seed 1"},
          run_make_puzzles};
}

}  // namespace inarow::app
