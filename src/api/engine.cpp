#include "inarow/engine.hpp"

#include "api/inside.hpp"
#include "opponents/opponent.hpp"

namespace inarow::api {
namespace {

engine::Limits search_limits(const Limits& limits) {
  // Longer times would overflow the clock's nanoseconds.
  constexpr Milliseconds kLongest = std::chrono::years(100);
  engine::Limits inner{.time = std::min(limits.time, kLongest),
                       .threads = std::clamp(limits.threads, 1, engine::kMaxThreads)};
  if (limits.nodes > 0) inner.nodes = limits.nodes;
  return inner;
}

Verdict public_verdict(engine::Verdict verdict) {
  switch (verdict) {
    case engine::Verdict::kWin: return Verdict::kWin;
    case engine::Verdict::kLoss: return Verdict::kLoss;
    case engine::Verdict::kDraw: return Verdict::kDraw;
    case engine::Verdict::kUnknown: break;
  }
  return Verdict::kUnknown;
}

}  // namespace

struct Engine::State {
  engine::Engine engine;
};

Engine::Engine() : state_(std::make_unique<State>()) {}
Engine::~Engine() = default;

Analysis Engine::analyze(const Game& game, const Limits& limits) {
  const auto found =
      state_->engine.search(Inside::position_of(game), search_limits(limits), limits.stop);
  if (found.lines.empty()) return {};
  Analysis analysis{{}, found.lines[0].win_rate, public_verdict(found.verdict), found.nodes};
  for (const Move move : found.lines[0].moves) {
    if (move == kPass) break;
    analysis.line.push_back(outward(move));
  }
  return analysis;
}

std::optional<Point> Engine::choose(const Game& game, int level, std::uint64_t seed,
                                    const Limits& limits) {
  if (game.is_over()) return std::nullopt;
  const Move move = opponents::choose_move(state_->engine, Inside::position_of(game),
                                           {level, seed, search_limits(limits)}, limits.stop)
                        .move;
  return move != kPass ? std::optional(outward(move)) : std::nullopt;
}

}  // namespace inarow::api
