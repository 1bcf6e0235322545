#pragma once

#include <algorithm>
#include <regex>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "support/positions.hpp"

// Reads the coach's English back and looks for each named shape on the board. It knows only the
// rule of winning, and shares no code with the coach.
namespace inarow::test {

using Stones = std::vector<Point>;

inline Position with_stone(const Position& position, Point point, Side side) {
  auto stones = position.stones();
  stones.push_back({point, side});
  return Position::set_up(position.rules(), stones, side).value();
}

inline Point step_of(const Stones& stones) {
  const Point span = stones.back() - stones.front();
  return {(span.x > 0) - (span.x < 0), (span.y > 0) - (span.y < 0)};
}

inline Stones free_points_in_line(const Position& position, Point from, Point step) {
  Stones free;
  for (int i = -position.rules().k(); i <= position.rules().k(); ++i) {
    if (position.at(from + step * i) == Cell::kEmpty) free.push_back(from + step * i);
  }
  return free;
}

/// Whether `missing` more stones in their line make a win that holds all of `stones`. An `open`
/// shape gets to a four that no one stone stops.
inline bool grows(const Position& position, const Stones& stones, Side side, int missing,
                  bool open) {
  const Point step = step_of(stones);
  if (missing == 0) {
    const Run run = run_through(position, stones[0], step, side);
    const Point span = stones.back() - run.before;
    return judge(position.rules(), position, run, side) == RunVerdict::kWins &&
           std::max(std::abs(span.x), std::abs(span.y)) <= run.length;
  }
  const Stones free = free_points_in_line(position, stones[0], step);
  const bool can_grow = std::ranges::any_of(free, [&](Point point) {
    return grows(with_stone(position, point, side), stones, side, missing - 1, open);
  });
  if (!can_grow || missing > 1 || !open) return can_grow;
  return std::ranges::all_of(free, [&](Point block) {
    return grows(with_stone(position, block, opponent(side)), stones, side, 1, false);
  });
}

/// `name` is empty for stones that a sentence gives without naming their shape.
inline bool is_on_board(const Position& position, const std::string& name, const Stones& stones) {
  const Cell colour = position.at(stones[0]);
  const auto is_same = [&](Point stone) { return position.at(stone) == colour; };
  if (colour == Cell::kEmpty || !std::ranges::all_of(stones, is_same)) return false;
  const Side side = colour == Cell::kBlack ? Side::kBlack : Side::kWhite;
  const auto is = [&](std::size_t count, bool open) {
    const int missing = 5 - static_cast<int>(count);
    return stones.size() == count && grows(position, stones, side, missing, open);
  };
  if (name == "winning line") return grows(position, stones, side, 0, false);
  if (name == "open four") return is(4, true);
  if (name == "four") return is(4, false);
  if (name == "open three") return is(3, true);
  if (name == "closed three") return is(3, false);
  if (name == "open two") return is(2, true);
  return stones.size() >= 5 || is(4, false) || is(3, true);
}

/// `h8-j8` is every point between, and `h8-i8-k8` just those.
inline Stones stones_named(const RuleSet& rules, const std::string& names,
                           const std::string& shape) {
  Stones stones;
  for (const auto name : split(names, "-")) stones.push_back(point_named(rules, name));
  if (stones.size() > 2 || shape == "open two") return stones;
  Stones all{stones.front()};
  while (all.back() != stones.back()) all.push_back(all.back() + step_of(stones));
  return all;
}

struct SentenceCheck {
  int shapes = 0;
  /// The shapes that are in none of the positions.
  std::string missing;
};

/// For five in a row.
inline SentenceCheck check_sentence(const std::string& sentence,
                                    const std::vector<Position>& positions) {
  static const std::regex kShape(
      R"((?:(winning line|open four|four|open three|closed three|open two) (?:at \w+ \()?)?)"
      R"(([a-z]\d+(?:-[a-z]\d+)+))");
  SentenceCheck check;
  for (std::sregex_iterator match(sentence.begin(), sentence.end(), kShape), end; match != end;
       ++match, ++check.shapes) {
    const std::string name = match->prefix().str().ends_with("double ") ? "" : match->str(1);
    const Stones stones = stones_named(positions[0].rules(), match->str(2), name);
    const auto shows_it = [&](const Position& at) { return is_on_board(at, name, stones); };
    if (std::ranges::none_of(positions, shows_it)) check.missing += match->str() + "; ";
  }
  return check;
}

}  // namespace inarow::test
