#include "front/terminal/pages.hpp"

namespace inarow::terminal {
namespace {

TEST_F(Pages, AnOpeningFromTheListIsPlayedThroughItsNumberAndOffers) {
  using testing::HasSubstr;
  type("osss");
  EXPECT_THAT(screen(), HasSubstr("By tradition, Black wins"));
  type("rrrrcc\r");
  EXPECT_THAT(screen(), AllOf(HasSubstr("D4 Kagetsu"), HasSubstr("Player 1 to choose"),
                              HasSubstr("?  Player 1")));
  click_on("11 12");
  EXPECT_EQ(game().opening().number(), 11);
  type("ud\r2");
  EXPECT_EQ(game().opening().number(), 3);
  EXPECT_THAT(screen(), HasSubstr("○  Player 2"));
  for (const Move move : points("g7i7g9j10")) press({kPick, move});
  EXPECT_THAT(screen(), HasSubstr("fifth moves offered: i7 g9 j10"));
  press({kPick, points("g9")[0]});
  type("p=");
  EXPECT_THAT(screen(), HasSubstr("Player 1 offers a draw"));
  type("1");
  EXPECT_THAT(screen(), HasSubstr("Draw: Both players agreed"));
  EXPECT_EQ(moves(), "h8 h9 i9 g7 g9 --");
}

}  // namespace
}  // namespace inarow::terminal
