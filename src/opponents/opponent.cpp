#include "opponents/opponent.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/opening.hpp"
#include "opponents/candidates.hpp"
#include "opponents/level_engine.hpp"
#include "opponents/tictactoe.hpp"

namespace inarow::opponents {
namespace {

constexpr std::uint64_t kLeastLevelNodes = 300;

/// The top level picks among near-equal moves for its first two turns, so that its games differ.
constexpr int kOpeningStones = 4;
constexpr int kOpeningLines = 4;
constexpr double kOpeningMargin = 0.03;

/// Calls `decide` with the engine, the limits and the dice for the level's opening decisions.
template <class Decide>
std::vector<Move> decide_opening(engine::Engine& strongest, const Position& position,
                                 const Opponent& opponent, Decide decide) {
  Random random(opponent.seed);
  engine::Limits limits = opponent.limits;
  if (opponent.level >= top_level(position.rules())) {
    if (!limits.time && !limits.nodes && !limits.depth) limits.time = kTopLevelTime;
    strongest.clear();  // so that a seed gives the same opening, whatever was searched before
    return decide(strongest, limits, random);
  }
  const std::uint64_t nodes = kOpeningNodesPerLevel * std::max(opponent.level, 1);
  limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
  LevelEngine engine;
  return decide(engine, limits, random);
}

Move limited_move(const Position& position, const Level& level, const Opponent& opponent,
                  const std::stop_token& stop, const engine::Progress& progress) {
  std::vector<Point> candidates = candidate_moves(position, level, opponent.seed);
  if (const std::vector<Move>& allowed = opponent.limits.only_moves; !allowed.empty()) {
    std::erase_if(candidates, [&](Point point) { return std::ranges::count(allowed, point) == 0; });
    if (candidates.empty()) candidates = allowed;
  }
  if (candidates.empty()) return kPass;
  if (candidates.size() == 1 || position.stone_count() < 2) return candidates[0];

  // A level that never searches must, when none of its own candidates is allowed.
  const std::uint64_t nodes = std::max<std::uint64_t>(level.nodes, kLeastLevelNodes);
  const engine::Limits limits{.time = opponent.limits.time,
                              .nodes = std::min(nodes, opponent.limits.nodes.value_or(nodes)),
                              .depth = opponent.limits.depth,
                              .only_moves = candidates};
  LevelEngine engine;
  const engine::Analysis analysis = engine.search(position, limits, stop, progress);
  // When all is lost it meets the plainest threat, rather than burning fours to put off the end.
  return analysis.lines[0].verdict == engine::Verdict::kLoss ? candidates[0] : analysis.best();
}

Move strongest_move(engine::Engine& engine, const Position& position, const Opponent& opponent,
                    const std::stop_token& stop, const engine::Progress& progress) {
  engine::Limits limits = opponent.limits;
  if (!limits.time && !limits.nodes && !limits.depth) limits.time = kTopLevelTime;
  limits.hurry_when_forced = true;
  const bool opening = position.stone_count() > 0 && position.stone_count() < kOpeningStones;
  limits.lines = opening ? kOpeningLines : 1;
  if (limits.nodes) engine.clear();

  std::vector<engine::Line> lines = engine.search(position, limits, stop, progress).lines;
  std::erase_if(lines, [best = lines[0]](const engine::Line& line) {
    return line.verdict != best.verdict || line.plies != best.plies ||
           line.win_rate < best.win_rate - kOpeningMargin;
  });
  return Random(turn_seed(position, opponent.seed)).pick(lines).moves[0];
}

}  // namespace

Choice choose_move(engine::Engine& engine, const Position& position, const Opponent& opponent,
                   const std::stop_token& stop, const engine::Progress& progress) {
  const int level = std::clamp(opponent.level, 1, top_level(position.rules()));
  if (position.rules().is_tictactoe()) {
    return Random(turn_seed(position, opponent.seed)).pick(tictactoe_choices(position, level));
  }
  if (level > std::ssize(kLevels)) {
    return {strongest_move(engine, position, opponent, stop, progress)};
  }
  return {limited_move(position, kLevels[level - 1], opponent, stop, progress)};
}

std::vector<Move> balanced_moves(engine::Engine& engine, const Position& position, int stones,
                                 const Opponent& opponent, const std::stop_token& stop) {
  return decide_opening(engine, position, opponent,
                        [&](engine::Engine& judge, const engine::Limits& limits, Random& random) {
                          return engine::balanced_moves(judge, position, stones, limits, random,
                                                        stop);
                        });
}

}  // namespace inarow::opponents
