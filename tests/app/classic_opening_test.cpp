#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

TEST(ClassicOpenings, SoosorvIsTypedThroughAndColoursComeLast) {
  const auto run = test::run_inarow(
      "classic --game renju --opening soosorv8 --two-players",
      "1\na1\nh8\nh9\nh7\nwhite\nh6\n9\n2\nwhite\ng8\ni7\ng9\ng9\npass\ndraw\nno\ndraw\nyes\n");
  std::size_t at = 0;
  for (const auto* words :
       {"it must be on the centre", "The opening is D8 Shogetsu", "Player 2: black or white?",
        "must be from 1 to 8", "Player 1 takes White", "i7 makes the same shape as g8",
        "Player 1 keeps g9", "Black is # and White is *", "Player 1 passes",
        "Player 1 declines the draw", "Both players agreed\nDraw"}) {
    at = run.out.find(words, at);
    ASSERT_NE(at, std::string::npos) << words << " in " << run.out;
  }
  EXPECT_GT(run.out.find("Black is # and"), run.out.find("keeps g9"));
  EXPECT_THAT(run.out, testing::Not(testing::HasSubstr("Black is *")));
}

TEST(ClassicOpenings, TicTacToeHasNoPass) {
  EXPECT_THAT(
      test::run_inarow("classic", "1\npass\nhelp\n").out,
      AllOf(testing::HasSubstr("not a number"), testing::Not(testing::HasSubstr("two passes"))));
}

}  // namespace
}  // namespace inarow
