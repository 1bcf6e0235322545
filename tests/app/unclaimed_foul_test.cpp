#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;

/// Move 9 makes two threes.
const std::string kFoul = "g8a1i8a3h9a5h7o15h8";

TEST(UnclaimedFoul, IsReviewedHoweverTheGameGoesOn) {
  for (const std::string rest : {"a7", "a7c3", "a2c3a4", "o1f8o3e8", "o1f8e8j8"}) {
    const test::ScratchFolder home;
    const std::string game = kFoul + rest;
    const auto run =
        test::run_inarow(home, "review --game renju --nodes 300 --puzzles --sgf out.sgf " + game);
    EXPECT_EQ(run.status, 0) << rest << run.err;
    EXPECT_THAT(run.err, HasSubstr("move 9: h8 is forbidden"));
    EXPECT_THAT(run.out, HasSubstr("double three")) << rest;
    EXPECT_EQ(test::run_inarow(home, "convert out.sgf --to pos").out, game + "\n");
  }
}

TEST(UnclaimedFoul, IsAnalysedPlayedOnAndSaved) {
  const test::ScratchFolder home;
  const std::string game = " --game renju " + kFoul + "a7";
  EXPECT_THAT(test::run_inarow(home, "analyze --nodes 300" + game).out, HasSubstr("Black to move"));
  ASSERT_EQ(test::run_inarow(home, "play --two-players" + game, "c3\n").status, 0);
  ASSERT_EQ(test::run_inarow(home, "classic", "continue\nm3\n").status, 0);
  EXPECT_EQ(test::run_inarow(home, "convert data/inarow/games/*.sgf --to pos").out,
            kFoul + "a7c3m3\n");
}

}  // namespace
}  // namespace inarow
