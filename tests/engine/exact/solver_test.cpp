#include "engine/exact/solver.hpp"

#include <gtest/gtest.h>

#include <unordered_map>

#include "engine/exact/pairing.hpp"
#include "engine/general/deepening.hpp"
#include "support/minimax.hpp"

namespace inarow::engine::exact {
namespace {

using test::after;
using test::rules_of;

std::string described(const Position& position) {
  const RuleSet& rules = position.rules();
  return std::string(game_name(rules)) + " " + std::to_string(rules.width()) + "x" +
         std::to_string(rules.height()) + " k=" + std::to_string(rules.k()) + ": " +
         move_names(rules, position.moves());
}

void expect_value(const Position& position, Verdict value, const Limits& limits = {}) {
  SCOPED_TRACE(described(position));
  const Solution solution = solve(position, limits);
  EXPECT_EQ(solution.verdict, value);
  EXPECT_EQ(test::replayed_verdict(position, solution.line), value);
}

Position empty_board(int width, int height, int k) {
  return Position(rules_of(Rule::kFreestyle, width, height, k));
}

TEST(ExactSolver, ReproducesThePublishedDraws) {
  for (const auto& [width, height, k] :
       {std::array{3, 3, 3}, {4, 4, 4}, {5, 4, 4}, {5, 5, 4}, {6, 6, 5}, {7, 7, 5}, {7, 4, 4}}) {
    expect_value(empty_board(width, height, k), Verdict::kDraw);
  }
}

TEST(ExactSolver, ReproducesThePublishedWins) {
  for (const auto& [width, height, k] : {std::array{4, 3, 3}, {6, 5, 4}, {6, 6, 4}}) {
    expect_value(empty_board(width, height, k), Verdict::kWin);
  }
}

// Takes seconds even when optimised; run it with --gtest_also_run_disabled_tests.
TEST(ExactSolver, DISABLED_FindsWhereFourRowsStartToWin) {
  expect_value(empty_board(8, 4, 4), Verdict::kDraw);
  expect_value(empty_board(9, 4, 4), Verdict::kWin);
}

TEST(ExactSolver, AgreesWithMinimaxUnderEveryRule) {
  Random random(1);
  for (const Rule rule : kRules) {
    for (int round = 0; round < 60; ++round) {
      Position position = test::random_endgame(rule, 7, random);
      const Verdict value = test::true_verdict(position);
      expect_value(position, value);
      for (const Move move : solve(position).line) {
        ASSERT_EQ(test::true_verdict(position, move), test::true_verdict(position));
        position.play_legal(move);
      }
    }
  }
}

// Zones, pairings and symmetry need more room than plain minimax can afford. With twelve free
// points the alpha-beta, which shares none of them, still tries every move.
TEST(ExactSolver, AgreesWithFullWidthAlphaBetaOnRoomierBoards) {
  Random random(2);
  std::unordered_map<Verdict, int> seen;
  for (int round = 0; round < 250; ++round) {
    const Rule rule = round % 2 == 0 ? Rule::kFreestyle : random.pick(kRules);
    const Position position = test::random_endgame(rule, 11, random);
    const Verdict value = general::deepen(position, {}, {}, {}).verdict;
    ++seen[value];
    expect_value(position, value, {.table_bytes = 0});
  }
  for (const Verdict value : {Verdict::kWin, Verdict::kDraw, Verdict::kLoss}) {
    EXPECT_GT(seen[value], 10);
  }
}

TEST(ExactSolver, KnowsThatRenjuCanForbidTheOnlyBlock) {
  // White's column needs c1, which would give Black four in a row where three are wanted.
  const std::vector<Stone> stones{{{0, 2}, Side::kBlack},
                                  {{1, 2}, Side::kBlack},
                                  {{3, 2}, Side::kBlack},
                                  {{2, 0}, Side::kWhite},
                                  {{2, 1}, Side::kWhite}};
  const auto under = [&](Rule rule) {
    return Position::set_up(rules_of(rule, 4, 3, 3), stones, Side::kBlack).value();
  };
  expect_value(under(Rule::kFreestyle), Verdict::kWin);
  expect_value(under(Rule::kRenju), Verdict::kLoss);
}

TEST(ExactSolver, SolvesTheEndOfAGameOnALargeBoard) {
  Random random(3);
  const RuleSet rules = rules_of(Rule::kStandard, 26, 26, 9);
  Position position(rules);
  std::vector<Point> points = rules.points();
  random.shuffle(points);
  for (const Point point : points) {
    if (position.empty_count() == 6) break;
    position.play_legal(point);
    if (position.outcome().is_over()) position.undo();
  }
  ASSERT_EQ(position.empty_count(), 6);
  expect_value(position, test::true_verdict(position));
}

TEST(ExactSolver, NamesTheResultOfAFinishedGame) {
  const Solution solution = solve(after(RuleSet::tictactoe(), "a1 b1 a2 b2 a3"));
  EXPECT_EQ(solution.verdict, Verdict::kLoss);
  EXPECT_TRUE(solution.line.empty());
}

TEST(ExactSolver, SaysUnknownWhenTheBoardOrTheBudgetIsTooMuch) {
  EXPECT_EQ(solve(empty_board(9, 9, 5)).verdict, Verdict::kUnknown);
  const Position hard = empty_board(8, 8, 5);
  const Solution counted = solve(hard, {.nodes = 1000});
  EXPECT_EQ(counted.verdict, Verdict::kUnknown);
  EXPECT_EQ(counted.nodes, 1000U);
  EXPECT_TRUE(counted.line.empty());
  EXPECT_EQ(solve(hard, {.time = Milliseconds{10}}).verdict, Verdict::kUnknown);
  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(solve(hard, {}, source.get_token()).verdict, Verdict::kUnknown);
}

TEST(ExactSolver, IsRightOrSilentAtEveryBudget) {
  for (const Rule rule : kRules) {
    const Position position = after(rules_of(rule, 4, 4, 3), "a1 b2 d4");
    const Solution whole = solve(position);
    for (std::uint64_t nodes = 0; nodes <= whole.nodes; nodes += 1 + nodes / 8) {
      const Solution cut = solve(position, {.nodes = nodes});
      if (cut.verdict == Verdict::kUnknown) continue;
      EXPECT_EQ(cut.verdict, whole.verdict);
      EXPECT_EQ(cut.line.at(0), whole.line[0]);
    }
  }
}

TEST(Pairing, NeedsTwoPointsOfItsOwnForEachLineUnlessLinesShareAPair) {
  EXPECT_EQ(find_pairing(std::array<Bits, 2>{0b0111, 0b1110}), 0b0110U);
  EXPECT_EQ(find_pairing(std::array<Bits, 2>{0b0011, 0b1110}), 0b1111U);
  EXPECT_EQ(find_pairing(std::array<Bits, 2>{0b011, 0b110}), std::nullopt);
}

}  // namespace
}  // namespace inarow::engine::exact
