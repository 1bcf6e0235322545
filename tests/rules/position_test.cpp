#include <gtest/gtest.h>

#include <map>
#include <set>

#include "support/naive_referee.hpp"
#include "support/positions.hpp"

namespace inarow {
namespace {

using test::after;
using test::rules_of;

/// Row 8 from column a, with `*` for the point that `side` then plays.
Outcome outcome_of_row(Rule rule, std::string_view row, Side side = Side::kBlack) {
  std::vector<Stone> stones;
  for (int x = 0; x < std::ssize(row); ++x) {
    if (row[x] == 'X') stones.push_back({{x, 7}, side});
    if (row[x] == 'O') stones.push_back({{x, 7}, opponent(side)});
  }
  auto position = Position::set_up(RuleSet::usual(rule), stones, side).value();
  EXPECT_TRUE(position.play_allowing_foul({static_cast<int>(row.find('*')), 7}));
  return position.outcome();
}

TEST(RuleSet, TakesEveryBoardAndLineThatFit) {
  EXPECT_TRUE(RuleSet::make(Rule::kCaro, 3, 26, 26));
  EXPECT_EQ(RuleSet::make(Rule::kFreestyle, 2, 9, 3).error(), RuleSetError::kBoardSize);
  EXPECT_EQ(RuleSet::make(Rule::kFreestyle, 9, 27, 3).error(), RuleSetError::kBoardSize);
  EXPECT_EQ(RuleSet::make(Rule::kFreestyle, 4, 3, 5).error(), RuleSetError::kLineLength);
  EXPECT_EQ(RuleSet::make(Rule::kFreestyle, 9, 9, 2).error(), RuleSetError::kLineLength);
}

TEST(Winning, OverlinesDependOnTheRuleAndTheSide) {
  EXPECT_EQ(outcome_of_row(Rule::kFreestyle, ".XXX*XX.").line.size(), 6);
  EXPECT_FALSE(outcome_of_row(Rule::kStandard, ".XXX*XX.").is_over());
  EXPECT_EQ(outcome_of_row(Rule::kRenju, ".XXX*XX.", Side::kWhite).ending, Ending::kLine);
  EXPECT_EQ(outcome_of_row(Rule::kRenju, ".XXX*XX."),
            (Outcome{Ending::kFoul, Side::kWhite, {}, Foul::kOverline}));
}

TEST(Winning, CaroIsBlockedOnlyByTwoTouchingStones) {
  EXPECT_FALSE(outcome_of_row(Rule::kCaro, "OXXXX*O").is_over());
  EXPECT_TRUE(outcome_of_row(Rule::kCaro, "OXXXX*.O").winner);
  EXPECT_TRUE(outcome_of_row(Rule::kCaro, "XXXX*O").winner);
  EXPECT_TRUE(outcome_of_row(Rule::kCaro, "OXXX*XXO").winner);
  EXPECT_FALSE(outcome_of_row(Rule::kCaroExact, "OXXX*XXO").is_over());
}

TEST(Winning, ALineOnTheLastFreePointIsAWin) {
  const auto position = after(RuleSet::tictactoe(), "a1 b1 c1 a2 b2 c2 b3 a3 c3");
  EXPECT_EQ(position.outcome().winner, Side::kBlack);
  EXPECT_EQ(move_names(position.rules(), position.outcome().line), "a1 b2 c3");
}

TEST(Position, RefusesWithTheReasonAndChangesNothing) {
  auto position = after(RuleSet::usual(Rule::kRenju), "f8 a1 g8 a3 h9 a5 h10 a7");
  const Position before = position;
  EXPECT_EQ(position.play({15, 0}).error().refusal, Refusal::kOffBoard);
  EXPECT_EQ(position.play({5, 7}).error().refusal, Refusal::kOccupied);
  EXPECT_EQ(position.play({7, 7}).error(), (MoveError{Refusal::kForbidden, Foul::kDoubleThree}));
  EXPECT_EQ(position, before);
}

TEST(Position, TwoPassesDrawAndEndTheGame) {
  auto position = after({}, "h8 -- --");
  EXPECT_TRUE(position.outcome().is_draw());
  EXPECT_EQ(position.play({0, 0}).error().refusal, Refusal::kGameOver);
}

TEST(Notation, NamesRoundTripOnAnOblongBoard) {
  const auto rules = rules_of(Rule::kFreestyle, 26, 12);
  EXPECT_EQ(move_name(rules, {8, 11}), "i1");
  EXPECT_EQ(test::point_named(rules, "Z12"), (Point{25, 0}));
  for (const Point point : rules.points()) {
    EXPECT_EQ(test::point_named(rules, move_name(rules, point)), point);
  }
  for (std::string_view bad : {"", "h", "8h", "h99999999999", "[8"}) {
    EXPECT_FALSE(take_move_name(rules, bad)) << bad;
  }
}

void walk_tictactoe(Position& position, int code, std::map<int, int>& games, std::set<int>& seen) {
  seen.insert(code);
  if (const Outcome& outcome = position.outcome(); outcome.is_over()) {
    ++games[outcome.winner ? index_of(*outcome.winner) : 2];
    return;
  }
  for (int cell = 0; cell < 9; ++cell) {
    const int stone = 1 << (cell + 9 * index_of(position.to_move()));
    if (!position.play({cell % 3, cell / 3})) continue;
    walk_tictactoe(position, code | stone, games, seen);
    position.undo();
  }
}

TEST(Position, TicTacToeHasTheKnownCounts) {
  Position position(RuleSet::tictactoe());
  std::map<int, int> games;
  std::set<int> seen;
  walk_tictactoe(position, 0, games, seen);
  EXPECT_EQ(games, (std::map<int, int>{{0, 131'184}, {1, 77'904}, {2, 46'080}}));
  EXPECT_EQ(seen.size(), 5478);
}

TEST(Position, AReplyToAFoulWaivesItUntilTheReplyIsTakenBack) {
  Position position = test::after(RuleSet::usual(Rule::kRenju), "f8 a1 g8 a3 h9 a5 h10 a7");
  ASSERT_TRUE(position.play_allowing_foul({7, 7}));
  const Position claimable = position;
  EXPECT_EQ(position.play({0, 0}).error().refusal, Refusal::kGameOver);
  EXPECT_EQ(position.play_allowing_foul({7, 7}).error().refusal, Refusal::kOccupied);
  EXPECT_EQ(position, claimable);

  ASSERT_TRUE(position.play_allowing_foul({0, 0}));
  EXPECT_FALSE(position.outcome().is_over());
  EXPECT_EQ(position.unclaimed_fouls(), (std::vector<UnclaimedFoul>{{8, Foul::kDoubleThree}}));
  position.undo();
  EXPECT_EQ(position, claimable);
}

TEST(Position, RandomGamesAgreeWithTheNaiveRefereeAndUndoExactly) {
  Random random(1);
  std::set<Ending> endings;
  for (int game = 0; game < 200; ++game) {
    const int width = random.between(3, 10);
    const int k = random.between(3, std::min(width, 6));
    Position position(rules_of(kRules[game % kRules.size()], width, random.between(3, 10), k));
    auto points = position.rules().points();
    random.shuffle(points);
    for (const Point point : points) {
      const Position before = position;
      const Side side = position.to_move();
      test::NaiveReferee referee(position);
      const Foul foul = position.rules().has_fouls(side) ? referee.foul(point) : Foul::kNone;
      ASSERT_TRUE(position.play_allowing_foul(point));
      ASSERT_EQ(position.outcome().foul, foul);
      ASSERT_EQ(position.outcome().ending == Ending::kLine, referee.wins(point, side));
      Position undone = position;
      undone.undo();
      ASSERT_EQ(undone, before);
      if (position.outcome().is_over()) break;
    }
    endings.insert(position.outcome().ending);
  }
  EXPECT_EQ(endings, (std::set{Ending::kLine, Ending::kFoul, Ending::kFullBoard}));
}

}  // namespace
}  // namespace inarow
