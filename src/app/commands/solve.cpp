#include <iostream>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "coach/positions.hpp"
#include "engine/exact/solver.hpp"
#include "engine/prove/prover.hpp"
#include "os/interrupt.hpp"
#include "play/proof_walk.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/play_text.hpp"
#include "text/proof_text.hpp"

namespace inarow::app {
namespace {

using engine::prove::Proof;
using engine::prove::Reach;

constexpr Milliseconds kSmallBoardSolveTime{60'000};
constexpr Milliseconds kLargeBoardSolveTime{10'000};
constexpr std::size_t kSolveTableBytes = std::size_t{128} << 20;

constexpr Option kFoursOption{"--fours", "", tr("Look only for a win by continuous fours (VCF)")};
constexpr Option kThreatOption{"--threat", "",
                               tr("Look for the opponent's win if the player passed")};
constexpr Option kWalkOption{"--walk", "", tr("Then type any defence, and see it answered")};

nlohmann::ordered_json proof_json(const Position& position, const Proof& proof) {
  using Json = nlohmann::ordered_json;
  const bool is_won = !proof.line.empty() && proof.verdict != engine::Verdict::kDraw;
  const char* const method = proof.reach == Reach::kFours ? "vcf" : "vct";
  return {{"outcome", json_outcome(proof.verdict)},
          {"to_move", json_side(position.to_move())},
          {"line", json_moves(position.rules(), proof.line)},
          {"method", is_won && proof.reach != Reach::kAny ? Json(method) : Json()},
          {"nodes", proof.nodes},
          {"seconds", json_number(proof.seconds)}};
}

void print_proof(const Invocation& call, const Position& position, const Proof& proof) {
  const text::Language language = call.language();
  const bool asks_threat = call.has(kThreatOption) && !position.outcome().is_over();
  if (proof.is_exhausted && call.has(kFoursOption)) {
    std::cout << call.say(
        tr("{side} has no win by continuous fours.\n"),
        {{"side", text::player_name(language, position.rules(), position.to_move())}});
    return;
  }
  std::cout << (asks_threat ? text::threat_sentence(language, position.rules(),
                                                    opponent(position.to_move()), proof)
                            : text::describe(language, position, proof))
            << '\n';
  const bool is_unknown = proof.verdict == engine::Verdict::kUnknown;
  if (position.outcome().is_over() ||
      (asks_threat && !is_unknown && proof.verdict != engine::Verdict::kWin))
    return;
  constexpr text::Message kProven = tr("Line: {line}\nProven with {cost}.\n");
  constexpr text::Message kUnknown =
      tr("The result is unknown after {cost}; --time allows longer.\n");
  std::cout << call.say(is_unknown ? kUnknown : kProven,
                        {{"line", text::numbered_moves(position.rules(), proof.line)},
                         {"cost", text::search_cost(language, proof.nodes, proof.seconds)}});
}

Proof solve_until_interrupted(const Invocation& call, engine::prove::Prover& prover,
                              const Position& position, const engine::prove::Request& request) {
  const os::InterruptWatch interrupt;
  LiveText live(os::Stream::kError, !call.has(kJsonOption));
  live.show(call.say(tr("Solving; Ctrl-C stops.\n")));
  return prover.solve(position, request, interrupt.token());
}

/// Empty if the typed line is no command and no point.
std::optional<play::Reply> follow_typed(play::ProofWalk& walk, std::string_view typed) {
  const play::Walk& shown = walk.walk();
  if (typed.empty()) return walk.go_to(shown.step + 1);
  if (typed == "u") return walk.go_to(shown.step - 1);
  const auto move = take_move_name(shown.start.rules(), typed);
  return move && typed.empty() ? std::optional(walk.defend(*move)) : std::nullopt;
}

void walk_through(const Invocation& call, engine::prove::Prover& prover, play::ProofWalk walk,
                  engine::prove::Request request) {
  const RuleSet rules = walk.walk().start.rules();
  constexpr text::Message kKeys =
      tr("Type a point, Enter for the best defence, u to take back, or q to quit.\n");
  std::cout << call.say(kKeys);
  request.goal = engine::prove::Goal::kWin;
  for (std::string line; true;) {
    const play::Walk& shown = walk.walk();
    std::cout << text::numbered_moves(rules, std::span(shown.line).first(shown.step))
              << (shown.step > 0 ? "\n" : "")
              << text::defence_prompt(call.language(), shown.position(), walk.winner()) << "\n> "
              << std::flush;
    if (!std::getline(std::cin, line)) break;
    const std::string typed = ascii_lower(trim(fold_full_width(line)));
    if (typed == "q") return;
    const auto reply = follow_typed(walk, typed);
    if (!reply) {
      std::cout << call.say(kKeys);
    } else if (!*reply) {
      std::cout << text::describe(call.language(), rules, reply->error(), printable(typed)) << '\n';
    } else if (walk.awaits_answer()) {
      walk.answer(solve_until_interrupted(call, prover, shown.position(), request));
    }
  }
  std::cout << '\n';
}

int run_solve(const Invocation& call) {
  if (call.has(kWalkOption) && call.has(kJsonOption)) {
    throw UsageError(call.say(tr("--walk does not go with --json")));
  }
  Position position = load_position(call);
  if (call.has(kFoursOption) && position.rules().k() != 5) {
    throw UsageError(call.say(tr("--fours is for five in a row")));
  }
  const engine::Limits limits = read_limits(
      call, engine::exact::fits(position) ? kSmallBoardSolveTime : kLargeBoardSolveTime);
  engine::prove::Request request{
      .time = limits.time, .nodes = limits.nodes, .threads = limits.threads};
  if (call.has(kFoursOption)) request.reach = Reach::kFours;
  if (call.has(kFoursOption) || call.has(kThreatOption)) request.goal = engine::prove::Goal::kWin;
  if (call.has(kThreatOption) && !position.outcome().is_over())
    position = coach::after_pass(position);

  engine::Engine engine(kSolveTableBytes);
  engine::prove::Prover prover(engine);
  const Proof proof = solve_until_interrupted(call, prover, position, request);
  if (call.has(kJsonOption)) {
    std::cout << proof_json(position, proof) << '\n';
    return 0;
  }
  print_proof(call, position, proof);
  if (call.has(kWalkOption) && !proof.line.empty() && proof.verdict != engine::Verdict::kDraw) {
    walk_through(call, prover, {position, proof}, request);
  }
  return 0;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[POSITION]",
          tr("Prove the exact value of a small board, or a forced win on a large one"),
          with_position_options({kFoursOption, kThreatOption, kWalkOption, kTimeOption,
                                 kNodesOption, kThreadsOption, kJsonOption}),
          {"solve --size 4x3 --k 3", "solve h11f7i10c8f10c10i8c9c7 --walk",
           "solve h8i9i8i7j8 --threat", "solve game.psq --time 60 --json"},
          run_solve};
}

}  // namespace inarow::app
