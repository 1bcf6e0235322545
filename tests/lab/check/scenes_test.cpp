#include "lab/check/scenes.hpp"

#include <gmock/gmock.h>

namespace inarow::check {
namespace {

using testing::ElementsAre;

std::vector<Point> fives_of(const Position& position, Side side) {
  std::vector<Point> points = position.rules().points();
  std::erase_if(points, [&](Point point) {
    return position.at(point) != Cell::kEmpty ||
           position.verdict_at(point, side) != RunVerdict::kWins;
  });
  return points;
}

TEST(Scenes, TheOnlyMoveIsTheOnlyFiveUnderEveryRule) {
  for (const Rule rule : kRules) {
    for (const auto& [position, move] : blocks(RuleSet::usual(rule))) {
      EXPECT_THAT(fives_of(position, opponent(position.to_move())), ElementsAre(move));
      EXPECT_THAT(fives_of(position, position.to_move()), ElementsAre());
      EXPECT_TRUE(position.is_legal(move));
    }
    for (const auto& [position, move] : wins(RuleSet::usual(rule))) {
      EXPECT_THAT(fives_of(position, position.to_move()), ElementsAre(move));
      EXPECT_EQ(fives_of(position, opponent(position.to_move())).size(), 1U);
    }
  }
}

TEST(Scenes, ANearlyFullBoardHasItsFreePointsAndNeitherFiveNorFoul) {
  for (const auto& [width, height] : {std::pair{7, 7}, {15, 15}, {20, 20}, {25, 25}, {20, 15}}) {
    for (const auto& [free, seed] : {std::pair{5, 0}, {1, 0}, {1, 1}}) {
      const Position position =
          nearly_full(*RuleSet::make(Rule::kRenju, width, height, 5), free, seed);
      EXPECT_EQ(std::ssize(position.legal_points()), free) << width;
      EXPECT_THAT(position.forbidden_points(), ElementsAre());
      for (const Side side : kSides) EXPECT_THAT(fives_of(position, side), ElementsAre());
    }
  }
}

TEST(Scenes, TheRenjuTrapsHoldEachFoulAndALegalMove) {
  std::vector<std::pair<Foul, std::size_t>> fouls;
  for (const Position& position : renju_traps()) {
    const auto forbidden = position.forbidden_points();
    fouls.emplace_back(position.foul_at(forbidden.at(0)), forbidden.size());
    EXPECT_EQ(position.to_move(), Side::kBlack);
    EXPECT_FALSE(position.legal_points().empty());
    EXPECT_THAT(fives_of(position, Side::kWhite), ElementsAre());
  }
  using testing::Pair;
  EXPECT_THAT(fouls, ElementsAre(Pair(Foul::kDoubleThree, 1), Pair(Foul::kDoubleFour, 1),
                                 Pair(Foul::kOverline, 6), Pair(Foul::kOverline, 6)));
}

}  // namespace
}  // namespace inarow::check
