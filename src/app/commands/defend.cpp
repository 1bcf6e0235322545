#include "coach/defend.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "app/json_values.hpp"
#include "app/live_text.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "os/interrupt.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/proof_text.hpp"

namespace inarow::app {
namespace {

nlohmann::ordered_json defences_json(const Position& position, const coach::Defences& defences) {
  using Json = nlohmann::ordered_json;
  Json points = Json::array();
  for (const coach::PointVerdict& point : defences.points) {
    points.push_back({{"move", move_name(position.rules(), point.move)},
                      {"outcome", json_outcome(point.verdict)},
                      {"moves", point.moves > 0 ? Json(point.moves) : Json()}});
  }
  return {{"to_move", json_side(position.to_move())},
          {"points", points},
          {"nodes", defences.nodes},
          {"seconds", json_number(defences.seconds)}};
}

int run_defend(const Invocation& call) {
  const engine::Limits limits = read_limits(call, Milliseconds(10'000));
  const Position position = load_position(call);
  const os::InterruptWatch interrupt;
  LiveText live(os::Stream::kOutput, !call.has(kJsonOption));
  engine::Engine engine;
  const auto defences = coach::defend(
      engine, position, limits, interrupt.token(), [&](const coach::Defences& so_far) {
        live.show(text::defence_table(call.language(), position, so_far));
      });
  live.show("");
  if (call.has(kJsonOption)) {
    std::cout << defences_json(position, defences) << '\n';
    return 0;
  }
  std::cout << text::defence_table(call.language(), position, defences);
  if (defences.points.empty()) return 0;
  std::cout << call.say(
      tr("After {cost}. A move that is not refuted may still lose.\n"),
      {{"cost", text::search_cost(call.language(), defences.nodes, defences.seconds)}});
  return 0;
}

}  // namespace

Command defend_command() {
  constexpr Option kDefendTimeOption{kTimeOption.name, "SECONDS",
                                     tr("The time for all the moves together (default 10)")};
  return {"defend",
          "[POSITION]",
          tr("Show which moves lose by force, and which are not refuted"),
          with_position_options({kDefendTimeOption, kNodesOption, kThreadsOption, kJsonOption}),
          {"defend h8i9i8i7j8", "defend game.sgf --time 60 --json"},
          run_defend};
}

}  // namespace inarow::app
