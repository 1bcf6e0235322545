#include "engine/five/line_table.hpp"

#include <algorithm>

namespace inarow::engine::five {
namespace {

constexpr std::array kPowersOfThree{1, 3, 9, 27, 81, 243, 729};

/// Halves are numbered by the cells they have on the board, then by those cells in base three.
constexpr int first_half_with(int room) { return (kPowersOfThree[room] - 1) / 2; }

/// How many of the window's empty cells would turn it into each pattern, four bits for each.
class Growth {
 public:
  void add(Pattern pattern) { counts_ += std::uint64_t{1} << (4 * static_cast<int>(pattern)); }
  [[nodiscard]] int to(Pattern pattern) const {
    return static_cast<int>((counts_ >> (4 * static_cast<int>(pattern))) & 15);
  }

 private:
  std::uint64_t counts_ = 0;
};

Pattern pattern_short_of_four(const Growth& ways) {
  using enum Pattern;
  if (const int count = ways.to(kOpenFour)) return count >= 2 ? kWideOpenThree : kOpenThree;
  if (const int count = ways.to(kFour)) return count >= 3 ? kWideThree : kThree;
  if (const int count = ways.to(kOpenThree) + ways.to(kWideOpenThree)) {
    return count >= 4 ? kWidestTwo : count == 3 ? kWideTwo : kOpenTwo;
  }
  if (ways.to(kThree) + ways.to(kWideThree) > 0) return kTwo;
  if (const int count = ways.to(kOpenTwo) + ways.to(kWideTwo) + ways.to(kWidestTwo)) {
    return count >= 5 ? kWideOne : kOpenOne;
  }
  return ways.to(kTwo) > 0 ? kOne : kDead;
}

}  // namespace

/// One side of a window, from the point outwards.
struct LineTable::Half {
  /// By side: how many of its stones touch the point, and the cell that follows them.
  std::array<int, 2> run{};
  std::array<Cell, 2> end{};
  std::array<int, kMaxReach> empty_distances{};
  int empty_count = 0;

  Half(int room, int digits) {
    std::array<Cell, kMaxReach + 1> cells{};
    cells.fill(Cell::kEdge);
    for (int i = 0; i < room; ++i, digits /= 3) {
      cells[i] = static_cast<Cell>(digits % 3);
      if (cells[i] == Cell::kEmpty) empty_distances[empty_count++] = i + 1;
    }
    for (const Side side : kSides) {
      int& length = run[index_of(side)];
      while (cells[length] == stone_of(side)) ++length;
      end[index_of(side)] = cells[length];
    }
  }

  template <class Visit>
  static void for_each_empty(const Half& before, const Half& after, Visit visit) {
    for (int i = 0; i < before.empty_count; ++i) visit(-before.empty_distances[i]);
    for (int i = 0; i < after.empty_count; ++i) visit(after.empty_distances[i]);
  }
};

const LineTable& LineTable::of(Rule rule) {
  const auto shared = []<Rule kRule>() -> const LineTable& {
    static const LineTable table(kRule);
    return table;
  };
  switch (rule) {
    case Rule::kStandard: return shared.operator()<Rule::kStandard>();
    case Rule::kRenju: return shared.operator()<Rule::kRenju>();
    case Rule::kCaro: return shared.operator()<Rule::kCaro>();
    case Rule::kCaroExact: return shared.operator()<Rule::kCaroExact>();
    case Rule::kFreestyle: break;
  }
  return shared.operator()<Rule::kFreestyle>();
}

LineTable::LineTable(Rule rule)
    : reach_(rule == Rule::kFreestyle ? 4 : kMaxReach),
      half_count_(first_half_with(reach_ + 1)),
      patterns_(half_count_ * half_count_) {
  for (int distance = 1; distance <= reach_; ++distance) {
    place_values_[kMaxReach + distance] = kPowersOfThree[distance - 1];
    place_values_[kMaxReach - distance] = kPowersOfThree[distance - 1] * half_count_;
  }
  std::vector<Half> halves;
  for (int room = 0; room <= reach_; ++room) {
    for (int digits = 0; digits < kPowersOfThree[room]; ++digits) halves.emplace_back(room, digits);
  }
  // Adding a stone raises the key, so counting down finds every successor already classified.
  const RuleSet rules = RuleSet::usual(rule);
  for (int before = half_count_ - 1; before >= 0; --before) {
    for (int after = half_count_ - 1; after >= 0; --after) {
      const int key = before * half_count_ + after;
      for (const Side side : kSides) {
        const Pattern found = classify(rules, side, key, halves[before], halves[after]);
        patterns_[key] |= static_cast<int>(found) << (4 * index_of(side));
      }
    }
  }
}

int LineTable::empty_key(int room_before, int room_after) const {
  return first_half_with(std::min(room_before, reach_)) * half_count_ +
         first_half_with(std::min(room_after, reach_));
}

Pattern LineTable::classify(const RuleSet& rules, Side side, int key, const Half& before,
                            const Half& after) const {
  const int own = index_of(side);
  const int length = before.run[own] + 1 + after.run[own];
  const RunVerdict verdict = rules.judge_run(side, length, before.end[own], after.end[own]);
  if (verdict == RunVerdict::kWins) return Pattern::kFive;
  if (verdict == RunVerdict::kOverline && rules.has_fouls(side)) return Pattern::kFoul;

  Growth ways;
  Half::for_each_empty(before, after,
                       [&](int offset) { ways.add(pattern(key + stone_key(offset, side), side)); });
  if (ways.to(Pattern::kFive) == 0) return pattern_short_of_four(ways);

  bool stoppable = false;
  Half::for_each_empty(before, after, [&](int offset) {
    stoppable |= pattern(key + stone_key(offset, opponent(side)), side) < Pattern::kFour;
  });
  if (stoppable) return Pattern::kFour;
  const bool straight = length == rules.k() - 1;
  return straight || !rules.has_fouls(side) ? Pattern::kOpenFour : Pattern::kFoul;
}

}  // namespace inarow::engine::five
