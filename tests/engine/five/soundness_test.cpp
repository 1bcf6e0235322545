#include <gtest/gtest.h>

#include <map>

#include "engine/engine.hpp"
#include "engine/five/tactics.hpp"
#include "support/positions.hpp"

namespace inarow::engine::five {
namespace {

// The plain search below knows nothing of patterns: it asks the rules, and tries every defence.

bool can_make_five(const Position& position, Side side) {
  for (int y = 0; y < position.rules().height(); ++y) {
    for (int x = 0; x < position.rules().width(); ++x) {
      if (position.at({x, y}) == Cell::kEmpty &&
          position.verdict_at({x, y}, side) == RunVerdict::kWins) {
        return true;
      }
    }
  }
  return false;
}

/// Decides whether the side to move wins within `plies`. The attacker's move may come from
/// anywhere, so `suggest` proposes it; every reply is then checked.
template <class Suggest>
bool plainly_wins(Position& position, int plies, Suggest& suggest) {
  const Side attacker = position.to_move();
  if (position.outcome().is_over() || plies < 1) return false;
  if (can_make_five(position, attacker)) return true;
  if (plies < 3 || !position.play(suggest(position))) return false;
  bool wins = !position.outcome().is_over();
  auto replies = position.legal_points();
  replies.push_back(kPass);
  for (const Move reply : replies) {
    if (!wins) break;
    position.play_legal(reply);
    wins = plainly_wins(position, plies - 2, suggest);
    position.undo();
  }
  position.undo();
  return wins;
}

class Soundness : public testing::TestWithParam<Rule> {
 protected:
  /// A small crowded board on which nobody has a four to complete, unless `fours` allows it.
  Position tense_position(bool fours) {
    while (true) {
      auto position = test::random_position(rules_, random_.between(18, 40), 4, random_);
      if (!can_make_five(position, position.to_move()) &&
          (fours || !can_make_five(position, opponent(position.to_move())))) {
        return position;
      }
    }
  }

  bool wins_quickly(Position position, int plies) {
    auto suggest = [this](const Position& now) {
      board_.load(now);
      const QuickWin win = find_quick_win(board_);
      return win ? point_of(win.move) : kPass;
    };
    return plainly_wins(position, plies, suggest);
  }

  RuleSet rules_ = test::rules_of(GetParam(), 8, 8);
  Random random_{static_cast<std::uint64_t>(GetParam())};
  Board board_{Position(rules_)};
};

TEST_P(Soundness, QuickWinsHoldAgainstEveryDefence) {
  std::map<int, int> by_length;
  while (by_length[3] < 10 || by_length[5] < 10) {
    const Position position = tense_position(false);
    board_.load(position);
    const int plies = find_quick_win(board_).plies;
    if (plies == 0 || ++by_length[plies] > 10) continue;
    ASSERT_TRUE(wins_quickly(position, plies)) << move_names(rules_, position.moves());
  }
}

TEST_P(Soundness, EveryMoveLeftOutOfADefenceSetLoses) {
  std::map<Pressure, int> left{{Pressure::kFive, 8}, {Pressure::kOpenFour, 4}};
  if (!rules_.ends_can_block()) left[Pressure::kFourThree] = 3;
  while (std::ranges::any_of(left, [](const auto& entry) { return entry.second > 0; })) {
    Position position = tense_position(left[Pressure::kFive] > 0);
    board_.load(position);
    SquareList defences;
    const Pressure pressure = find_moves(board_, defences);
    if (left[pressure]-- <= 0) continue;
    for (const Square defence : defences) ASSERT_TRUE(position.is_legal(point_of(defence)));
    for (const Point move : position.legal_points()) {
      if (defences.contains(square_of(move))) continue;
      position.play_legal(move);
      ASSERT_TRUE(wins_quickly(position, plies_if_ignored(pressure) - 1))
          << move_names(rules_, position.moves());
      position.undo();
    }
  }
}

TEST_P(Soundness, ClaimedWinsHoldAgainstEveryDefenceAndReplayToAFive) {
  Engine engine;
  auto suggest = [&](const Position& now) {
    return engine.search(now, {.nodes = 3000, .hurry_when_forced = true}).best();
  };
  for (int verified = 0; verified < 2;) {
    Position position = tense_position(false);
    const Analysis analysis = engine.search(position, {.nodes = 300});
    if (analysis.verdict == Verdict::kUnknown) continue;
    const Line& line = analysis.lines.front();
    ASSERT_LE(line.plies, position.empty_count());
    const Position end =
        test::after(rules_, move_names(rules_, position.moves()) + move_names(rules_, line.moves));
    ASSERT_EQ(end.outcome().winner,
              analysis.verdict == Verdict::kWin ? position.to_move() : opponent(position.to_move()))
        << move_names(rules_, position.moves()) << " then " << move_names(rules_, line.moves);
    if (line.plies != 7 || position.empty_count() > 32) continue;
    ++verified;
    ASSERT_TRUE(plainly_wins(position, position.empty_count(), suggest))
        << move_names(rules_, position.moves());
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, Soundness, testing::ValuesIn(kRules));

}  // namespace
}  // namespace inarow::engine::five
