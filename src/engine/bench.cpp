#include "engine/bench.hpp"

#include "base/random.hpp"
#include "rules/notation.hpp"

namespace inarow::engine {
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

}  // namespace

BenchResult bench(Engine& engine, const Limits& limits) {
  BenchResult result;
  std::uint64_t digest = 0;
  for (const BenchPosition& entry : kBenchPositions) {
    const Position position = bench_position(entry);
    engine.clear();
    // The nodes at which each depth ends change with any change to the search or the tables.
    const auto analysis = engine.search(position, limits, {}, [&](const Analysis& depth) {
      digest = scramble(digest ^ depth.nodes) + position.rules().index_of(depth.best());
    });
    result.nodes += analysis.nodes;
    result.seconds += analysis.seconds;
  }
  result.signature = digest % 100'000'000;
  return result;
}

}  // namespace inarow::engine
