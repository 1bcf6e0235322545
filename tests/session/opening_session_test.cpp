#include <gmock/gmock.h>

#include "records/sgf.hpp"
#include "support/scripted_session.hpp"

namespace inarow::session {
namespace {

class OpeningSession : public testing::Test, public test::ScriptedSession {
 protected:
  [[nodiscard]] std::string why_not(const Command& command, std::string_view point = {}) {
    return session.describe(session.apply(command).error(), point);
  }
  [[nodiscard]] std::string offers() const {
    return test::marked(game_view().scene, play::MarkKind::kOffer);
  }
};

TEST_F(OpeningSession, EachRefusalSaysWhatTheRuleWants) {
  apply(Start{play::Game({.two_players = true, .opening = OpeningRule::kYamaguchi})});
  EXPECT_EQ(why_not(Place{{0, 0}}, "a15"),
            "This stone cannot go on a15: it must be on the centre, h8");
  place("h8h9h7");
  EXPECT_EQ(why_not(Place{{0, 0}}), "The number of fifth moves must be named first");
  EXPECT_EQ(why_not(NameNumber{13}), "The number must be from 1 to 12");
  apply(NameNumber{2});
  apply(Choose{play::ActionKind::kTakeBlack});
  place("h6g8");
  EXPECT_EQ(why_not(Place{points("i7")[0]}, "i7"),
            "i7 makes the same shape as g8, which is already on offer");
  EXPECT_FALSE(session.view().allows<Pass>());
  place("g9");
  EXPECT_EQ(why_not(Place{points("i7")[0]}, "i7"), "i7 is not one of the fifth moves on offer");
  place("g8");
  EXPECT_TRUE(session.view().allows<Pass>() && session.view().allows<OfferDraw>());
}

TEST_F(OpeningSession, AnExportOpensAgainWithItsSwapAndOffers) {
  apply(Start{play::Game({.two_players = true, .opening = OpeningRule::kRif})});
  place("h8h9i9");
  apply(Choose{play::ActionKind::kTakeBlack});
  place("g7i7g9g9a1");
  const OpeningState played = game().opening();
  apply(Open{write_sgf(session.record().value())});
  EXPECT_EQ(game().opening(), played);
  apply(Undo{});
  apply(Undo{});
  EXPECT_EQ(offers(), "i7 g9");
}

TEST_F(OpeningSession, AnotherProgramsOffersShowAfterTheFourthMove) {
  apply(Open{"(;SZ[15]5A[I7,G9,J10];B[hh];W[hg];B[ig];W[gi];B[ii];W[ih])"});
  EXPECT_EQ(offers(), "");
  apply(GoTo{4});
  EXPECT_EQ(offers(), "i7 g9 j10");
}

}  // namespace
}  // namespace inarow::session
