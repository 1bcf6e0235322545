#include <iostream>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "engine/exact/solver.hpp"
#include "engine/prove/prover.hpp"
#include "os/interrupt.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"

namespace inarow::app {
namespace {

constexpr Milliseconds kSmallBoardSolveTime{60'000};
constexpr Milliseconds kLargeBoardSolveTime{10'000};

void print_proof(const Invocation& call, const Position& position,
                 const engine::prove::Proof& proof) {
  if (call.has(kJsonOption)) {
    std::cout << nlohmann::ordered_json{{"outcome", json_outcome(proof.verdict)},
                                        {"to_move", json_side(position.to_move())},
                                        {"line", json_moves(position.rules(), proof.line)},
                                        {"nodes", proof.nodes},
                                        {"seconds", json_number(proof.seconds)}}
              << '\n';
    return;
  }
  std::cout << text::describe(call.language(), position, proof.verdict) << '\n';
  if (position.outcome().is_over()) return;
  constexpr text::Message kProven = tr("Line: {line}\nProven with {cost}.\n");
  constexpr text::Message kUnknown =
      tr("The result is unknown after {cost}; --time allows longer.\n");
  std::cout << call.say(proof.verdict == engine::Verdict::kUnknown ? kUnknown : kProven,
                        {{"line", move_names(position.rules(), proof.line)},
                         {"cost", text::search_cost(call.language(), proof.nodes, proof.seconds)}});
}

int run_solve(const Invocation& call) {
  const Position position = load_position(call);
  const engine::Limits limits = read_limits(
      call, engine::exact::fits(position) ? kSmallBoardSolveTime : kLargeBoardSolveTime);
  const os::InterruptWatch interrupt;
  LiveText live(os::Stream::kError, !call.has(kJsonOption));
  live.show(call.say(tr("Solving; Ctrl-C stops.\n")));
  const auto proof =
      engine::prove::Prover().solve(position, {limits.time, limits.nodes}, interrupt.token());
  live.show("");
  print_proof(call, position, proof);
  return 0;
}

}  // namespace

Command solve_command() {
  constexpr Option kOneThreadOption{kThreadsOption.name, "N",
                                    tr("Accepted, but a proof uses one thread")};
  return {
      "solve",
      "[POSITION]",
      tr("Prove the exact value of a small board, or a forced win on a large one"),
      with_position_options({kTimeOption, kNodesOption, kOneThreadOption, kJsonOption}),
      {"solve --size 4x3 --k 3", "solve h11f7i10c8f10c10i8c9c7", "solve game.psq --time 60 --json"},
      run_solve};
}

}  // namespace inarow::app
