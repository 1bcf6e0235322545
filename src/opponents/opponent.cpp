#include "opponents/opponent.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/config.hpp"
#include "engine/opening.hpp"
#include "opponents/candidates.hpp"
#include "opponents/tictactoe.hpp"

namespace inarow::opponents {
namespace {

constexpr Milliseconds kTopLevelTime{2000};
constexpr std::size_t kLevelTableBytes = std::size_t{1} << 20;
constexpr std::uint64_t kOpeningNodesPerLevel = 10'000;

/// The top level picks among near-equal moves for its first two turns, so that its games differ.
constexpr int kOpeningStones = 4;
constexpr int kOpeningLines = 4;
constexpr double kOpeningMargin = 0.03;

/// What levels 1 to 9 search with. It is new for each move, because what earlier searches left in
/// a table would change the move. It has the tables and their margins, which are frozen, so that a
/// level stays as hard as it is while the network improves.
struct LevelEngine : engine::Engine {
  LevelEngine() : Engine(kLevelTableBytes) {
    configure(engine::Config::of(engine::eval::built_in_tables()));
  }
};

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
  const std::vector<Point> candidates = candidate_moves(position, level, opponent.seed);
  if (candidates.empty()) return kPass;
  if (candidates.size() == 1 || position.stone_count() < 2) return candidates[0];

  const engine::Limits limits{
      .time = opponent.limits.time,
      .nodes = std::min(level.nodes, opponent.limits.nodes.value_or(level.nodes)),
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

std::vector<Move> swap2_turn(engine::Engine& engine, const Position& position,
                             const Opponent& opponent, const std::stop_token& stop) {
  return decide_opening(engine, position, opponent,
                        [&](engine::Engine& judge, const engine::Limits& limits, Random& random) {
                          return engine::swap2_turn(judge, position, limits, random, stop);
                        });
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
