#include "opponents/opponent.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/config.hpp"
#include "opponents/glance.hpp"
#include "opponents/tictactoe.hpp"

namespace inarow::opponents {
namespace {

constexpr Milliseconds kTopLevelTime{2000};
constexpr std::size_t kLevelTableBytes = std::size_t{1} << 20;

/// The top level picks among near-equal moves for its first two turns, so that its games differ.
constexpr int kOpeningStones = 4;
constexpr int kOpeningLines = 4;
constexpr double kOpeningMargin = 0.03;

Move limited_move(const Position& position, const Level& level, const Opponent& opponent,
                  const std::stop_token& stop, const engine::Progress& progress) {
  const std::vector<Point> candidates = glance(position, level, opponent.seed);
  if (candidates.empty()) return kPass;
  if (candidates.size() == 1 || position.stone_count() < 2) return candidates[0];

  const engine::Limits limits{
      .time = opponent.limits.time,
      .nodes = std::min(level.nodes, opponent.limits.nodes.value_or(level.nodes)),
      .depth = opponent.limits.depth,
      .only_moves = candidates};
  // An engine of its own, because what earlier searches left in a table would change the move.
  engine::Engine engine(kLevelTableBytes);
  // The steps between the levels are measured with the tables.
  engine.configure(engine::Config::of(engine::eval::built_in_tables()));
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

}  // namespace inarow::opponents
