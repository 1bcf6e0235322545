#include <iostream>
#include <nlohmann/json.hpp>

#include "app/options.hpp"
#include "app/weights_input.hpp"
#include "base/random.hpp"
#include "engine/engine.hpp"
#include "rules/notation.hpp"

namespace inarow::app {
namespace {

struct BenchPosition {
  Rule rule;
  int size;
  std::string_view moves;
};

/// Even middle games from self-play.
constexpr BenchPosition kBenchPositions[] = {
    {Rule::kFreestyle, 15, "b8e5f5c6d4f7f4c4e8e7c5d7c7e3e4d8f6d9d6g6"},
    {Rule::kFreestyle, 15, "o4i5m6m5k6l6k7k8j5i4j7i7i6k4j4j6h8i8g6g5"},
    {Rule::kFreestyle, 15, "k9g9h11f10i10g12h12i11h10h9i9e11d12g10g11j8h8i8f11g7j7"},
    {Rule::kFreestyle, 20, "k11i8j7j6i9h8j8k7i5g8k9i7g9j9h7m6k5l5k8l6i6"},
    {Rule::kStandard, 15, "m3j5h9m4k6l5k5k4l4j6j3k7l3k3j8i5h4k8j7i8h7"},
    {Rule::kRenju, 15, "j3l4k3j5i5i3l6h6k6h7h5j6g6i4k4k5i7l5i9i8"},
};

Position bench_position(const BenchPosition& entry) {
  Position position(RuleSet::make(entry.rule, entry.size, entry.size, 5).value());
  auto names = entry.moves;
  while (const auto move = take_move_name(position.rules(), names)) position.play_legal(*move);
  return position;
}

int run_bench(const Invocation& call) {
  constexpr std::uint64_t kUsualNodes = 300'000;
  auto limits = read_limits(call);
  if (!limits.time && !limits.nodes) limits.nodes = kUsualNodes;
  engine::Engine engine;
  if (const auto config = read_engine_config(call)) engine.configure(*config);
  std::uint64_t nodes = 0;
  std::uint64_t digest = 0;
  double seconds = 0;
  for (const BenchPosition& entry : kBenchPositions) {
    const Position position = bench_position(entry);
    engine.clear();
    // The nodes at which each depth ends change with any change to the search or the tables.
    const auto analysis = engine.search(position, limits, {}, [&](const engine::Analysis& depth) {
      digest = scramble(digest ^ depth.nodes) + position.rules().index_of(depth.best());
    });
    nodes += analysis.nodes;
    seconds += analysis.seconds;
  }
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
  const bool repeatable = limits.threads == 1 && !limits.time;
  const std::uint64_t signature = digest % 100'000'000;
  if (call.has(kJsonOption)) {
    std::cout << nlohmann::json{{"nodes", nodes},
                                {"seconds", seconds},
                                {"nodes_per_second", speed},
                                {"threads", limits.threads},
                                {"signature", repeatable ? nlohmann::json(signature) : nullptr}}
              << '\n';
    return 0;
  }
  std::cout << call.say(
      {"Nodes: {nodes}\nNodes per second: {speed}\n", "节点数：{nodes}\n每秒节点数：{speed}\n"},
      {{"nodes", nodes}, {"speed", speed}});
  if (repeatable) {
    std::cout << call.say({"Signature: {signature}\n", "特征码：{signature}\n"},
                          {{"signature", signature}});
  }
  return 0;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "",
          {"Measure the engine's speed and its one-thread node signature",
           "测量引擎速度及单线程节点特征码"},
          {kTimeOption, kNodesOption, kThreadsOption, kWeightsOption, kJsonOption},
          {"bench", "bench --threads 2 --time 1"},
          run_bench};
}

}  // namespace inarow::app
