#include "coach/defend.hpp"

#include <algorithm>

#include "coach/positions.hpp"
#include "engine/prove/prover.hpp"
#include "engine/verdict.hpp"

namespace inarow::coach {
namespace {

constexpr std::uint64_t kFirstRoundNodes = 400;
constexpr std::uint64_t kMostRoundNodes = 1'000'000'000;
constexpr double kSecondsBetweenReports = 0.1;

PointVerdict verdict_on(Move move, const engine::prove::Proof& reply) {
  const engine::Verdict verdict = engine::reversed(reply.verdict);
  if (verdict == engine::Verdict::kWin) return {move, verdict, reply.plies / 2 + 1};
  return {move, verdict, verdict == engine::Verdict::kLoss ? (reply.plies + 1) / 2 : 0};
}

}  // namespace

Defences defend(engine::Engine& engine, const Position& position, const engine::Limits& limits,
                const std::stop_token& stop, const std::function<void(const Defences&)>& progress) {
  const auto start = Clock::now();
  Defences found;
  if (position.outcome().is_over()) return found;
  for (const Point point : position.legal_points()) found.points.push_back({point});
  const auto open_count = [&] {
    return static_cast<std::uint64_t>(
        std::ranges::count(found.points, engine::Verdict::kUnknown, &PointVerdict::verdict));
  };
  const auto nodes_left = [&] {
    const std::uint64_t most = limits.nodes.value_or(UINT64_MAX);
    return most - std::min(most, found.nodes);
  };
  engine::prove::Prover prover(engine);
  double next_report = kSecondsBetweenReports;
  for (std::uint64_t nodes = kFirstRoundNodes; nodes < kMostRoundNodes && open_count() > 0;
       nodes *= 4) {
    // A last round that cannot be whole is shared out evenly.
    const std::uint64_t share = std::min(nodes, nodes_left() / open_count() + 1);
    for (std::size_t i = 0; i < found.points.size(); ++i) {
      PointVerdict& point = found.points[i];
      if (point.verdict != engine::Verdict::kUnknown) continue;
      engine::prove::Request request{
          .nodes = share, .wants_line = false, .threads = limits.threads};
      if (limits.time)
        request.time = *limits.time - std::chrono::floor<Milliseconds>(Clock::now() - start);
      if (stop.stop_requested() || nodes_left() == 0 ||
          request.time.value_or(Milliseconds(1)) <= Milliseconds(0)) {
        return found;
      }
      const auto reply = prover.solve(after_move(position, point.move), request, stop);
      point = verdict_on(point.move, reply);
      found.nodes += reply.nodes + 1;
      found.seconds = seconds_since(start);
      if (!progress || found.seconds < next_report) continue;
      next_report = found.seconds + kSecondsBetweenReports;
      Defences so_far = found;
      if (nodes == kFirstRoundNodes) so_far.points.resize(i + 1);
      progress(so_far);
    }
  }
  return found;
}

}  // namespace inarow::coach
