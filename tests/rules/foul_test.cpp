#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "base/strings.hpp"
#include "support/naive_referee.hpp"
#include "support/positions.hpp"

namespace inarow {
namespace {

constexpr RuleSet kRenju15 = RuleSet::usual(Rule::kRenju);

Foul foul_at_h8(std::string_view black, std::string_view white = "") {
  std::vector<Stone> stones;
  for (const Side side : kSides) {
    for (const auto name : split(side == Side::kBlack ? black : white, " ")) {
      stones.push_back({test::point_named(kRenju15, name), side});
    }
  }
  return Position::set_up(kRenju15, stones, Side::kBlack)->foul_at({7, 7});
}

TEST(Fouls, TwoFoursMayShareALine) {
  EXPECT_EQ(foul_at_h8("e8 g8 i8 k8"), Foul::kDoubleFour);
  EXPECT_EQ(foul_at_h8("e8 f8 i8 k8 l8"), Foul::kDoubleFour);
  EXPECT_EQ(foul_at_h8("d8 e8 f8 j8 k8 l8"), Foul::kDoubleFour);
  EXPECT_EQ(foul_at_h8("e8 f8 g8"), Foul::kNone);
}

TEST(Fouls, AThreeNeedsRoomForAStraightFour) {
  EXPECT_EQ(foul_at_h8("f8 g8 h9 h10", "d8"), Foul::kDoubleThree);
  EXPECT_EQ(foul_at_h8("f8 g8 h9 h10", "d8 j8"), Foul::kNone);
  EXPECT_EQ(foul_at_h8("c8 f8 g8 k8 h9 h10"), Foul::kNone);
}

TEST(Fouls, FalseThreesAreFoundToAnyDepth) {
  const std::string plain = "e8 f8 i9 j10";
  EXPECT_EQ(foul_at_h8(plain), Foul::kDoubleThree);
  EXPECT_EQ(foul_at_h8(plain + " g5 g6 g7"), Foul::kNone);
  EXPECT_EQ(foul_at_h8(plain + " g10 g11 f7 e6"), Foul::kNone);
  EXPECT_EQ(foul_at_h8(plain + " g10 g11 f7 e6 j9 k9"), Foul::kDoubleThree);
  EXPECT_EQ(foul_at_h8(plain + " g4 g5 g6 g7", "g3"), Foul::kNone);
}

TEST(Fouls, AFiveOutranksAnOverline) {
  EXPECT_EQ(foul_at_h8("h5 h6 h7 h9 h10"), Foul::kOverline);
  EXPECT_EQ(foul_at_h8("h5 h6 h7 h9 h10 d8 e8 f8 g8"), Foul::kNone);
}

TEST(Fouls, CrowdedPositionsOnWhichOtherProgramsAgree) {
  std::ifstream file(INAROW_FIXTURES "/forbidden.tsv");
  std::string row;
  std::getline(file, row);
  int rows = 0;
  for (; std::getline(file, row); ++rows) {
    const auto fields = split(row, "\t ");
    std::vector<Stone> stones;
    auto names = fields[1];
    while (const auto move = take_move_name(kRenju15, names)) {
      stones.push_back({*move, kSides[stones.size() % 2]});
    }
    std::set<Point> expected;
    for (const auto name : std::span(fields).subspan(2)) {
      expected.insert(test::point_named(kRenju15, name));
    }
    const auto found = Position::set_up(kRenju15, stones, Side::kBlack)->forbidden_points();
    EXPECT_EQ(std::set(found.begin(), found.end()), expected) << row;
  }
  EXPECT_GE(rows, 36);
}

TEST(Fouls, RandomBoardsAgreeWithTheNaiveReferee) {
  Random random(2);
  std::set<Foul> met;
  for (int board = 0; board < 40; ++board) {
    const auto rules = test::rules_of(Rule::kRenju, 11, 11, board % 4 == 0 ? 4 : 5);
    std::vector<Stone> stones;
    for (const Point point : rules.points()) {
      if (random.chance(0.3)) stones.push_back({point, kSides[random.chance(0.15)]});
    }
    const auto position = Position::set_up(rules, stones, Side::kBlack).value();
    test::NaiveReferee referee(position);
    for (const Point point : rules.points()) {
      if (position.at(point) != Cell::kEmpty) continue;
      ASSERT_EQ(position.foul_at(point), referee.foul(point)) << board;
      met.insert(position.foul_at(point));
    }
  }
  EXPECT_EQ(met.size(), 4);
}

}  // namespace
}  // namespace inarow
