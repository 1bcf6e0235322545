#include <iostream>
#include <nlohmann/json.hpp>

#include "app/options.hpp"
#include "app/weights_input.hpp"
#include "engine/bench.hpp"

namespace inarow::app {
namespace {

int run_bench(const Invocation& call) {
  constexpr std::uint64_t kUsualNodes = 300'000;
  auto limits = read_limits(call);
  if (!limits.time && !limits.nodes) limits.nodes = kUsualNodes;
  engine::Engine engine;
  if (const auto config = read_engine_config(call)) engine.configure(*config);
  const auto [nodes, seconds, signature] = engine::bench(engine, limits);
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
  const bool repeatable = limits.threads == 1 && !limits.time;
  if (call.has(kJsonOption)) {
    std::cout << nlohmann::json{{"nodes", nodes},
                                {"seconds", seconds},
                                {"nodes_per_second", speed},
                                {"threads", limits.threads},
                                {"signature", repeatable ? nlohmann::json(signature) : nullptr}}
              << '\n';
    return 0;
  }
  std::cout << call.say(tr("Nodes: {nodes}\nNodes per second: {speed}\n"),
                        {{"nodes", nodes}, {"speed", speed}});
  if (repeatable) {
    std::cout << call.say(tr("Signature: {signature}\n"), {{"signature", signature}});
  }
  return 0;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "",
          tr("Measure the engine's speed and its one-thread node signature"),
          {kTimeOption, kNodesOption, kThreadsOption, kWeightsOption, kJsonOption},
          {"bench", "bench --threads 2 --time 1"},
          run_bench};
}

}  // namespace inarow::app
