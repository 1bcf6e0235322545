#include "pages.hpp"

namespace inarow::terminal {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Pages, NineteenLinesThePanelAndTheScoresFitEightyByTwentyFour) {
  type("6v");
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("a b c d e f g h i j k l m n o p q r s"), HasSubstr("blocks"),
                    HasSubstr("Player 1 to move"), HasSubstr("Esc leave")));
  type("v");
  EXPECT_THAT(screen(), AllOf(HasSubstr("19 ┌─┬"), HasSubstr("┴─┘"), HasSubstr("┼[╋]┼")));
}

TEST_F(Pages, OnlyTheKeysOfThePlayerToMoveWorkAndTheCursorStopsAtTheEdge) {
  type("6\x1b[A\rD ");
  type("a \x1b[B\r");
  type(std::string(30, 'w') + std::string(30, 'A') + " ");
  EXPECT_EQ(moves(), "k10 k9 a19");
}

TEST_F(Pages, ATakenOrForbiddenPointRingsUnlessSoundIsOff) {
  open_board({RuleSet::usual(Rule::kRenju), true}, "f8a1g8a3h9a5h10a7");
  EXPECT_THAT(screen(), HasSubstr("[×]"));
  type(" ");
  EXPECT_TRUE(std::exchange(ui.rings, false));
  EXPECT_THAT(screen(), HasSubstr("h8 is forbidden for Black: double three"));
  type("ba ");
  EXPECT_FALSE(ui.rings);
  const std::string refused = screen();
  EXPECT_THAT(refused, HasSubstr("g8 is already taken"));
  type("kz7\t");
  EXPECT_EQ(screen(), refused);
}

TEST_F(Pages, TheScoresNameWhatAStoneMakesAndBlocks) {
  open_board({}, "f8 h9 g8 h10");
  type("v");
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("─ open three"), testing::ContainsRegex("│ nothing +open three")));
}

TEST_F(Pages, AResultSaysWhyAndALineThatDoesNotCountToo) {
  open_board({RuleSet::usual(Rule::kCaro), true}, "d8c8e8i8f8a1g8a3");
  type(" ");
  EXPECT_THAT(screen(), HasSubstr("h8 makes 5 in a row, but blocked at both ends"));
  type("g");
  EXPECT_THAT(screen(), HasSubstr("Player 1 wins: Player 2 resigned"));
}

TEST_F(Pages, TheMousePlacesStonesAndPressesKeys) {
  click_on("Gomoku 15x15");
  click_on("┌");
  EXPECT_EQ(moves(), "a15");
  EXPECT_THAT(screen(), HasSubstr("Computer is thinking"));
  click_on("undo");
  EXPECT_EQ(moves(), "");
}

TEST_F(Pages, EscLosesNothingAndPastGamesReplayAndPlayOn) {
  type("6 \x1b[C\rs \x1b");
  EXPECT_THAT(screen(), HasSubstr("Continue"));
  type("\r");
  EXPECT_EQ(moves(), "j10 k10 k9");
  type("\x1b");
  type("p\rd");
  EXPECT_THAT(screen(), HasSubstr("Replay: move 1 of 3"));
  type("\r\x1b[A\r");
  EXPECT_EQ(moves(), "j10 j11");
  EXPECT_EQ(store.list().games.size(), 2U);
}

TEST_F(Pages, TheMenuRemembersLevelLanguageAndTheCustomGame) {
  type(
      "ssddl47ds"
      "a"
      "ssssss"
      "d"
      "sd\r");
  const play::Settings saved = play::users_settings(folder.path()).get();
  EXPECT_EQ(saved.level, 6);
  EXPECT_EQ(saved.language, "zh");
  EXPECT_EQ(saved.custom, game().setup());
  EXPECT_EQ(game().rules(), test::rules_of(Rule::kStandard, 14, 14));
  EXPECT_EQ(game().setup().opening, OpeningRule::kSwap2);
  EXPECT_TRUE(game().setup().clock);
}

TEST_F(Pages, EitherQuestionMarkOpensTheRulesAndThenTheGlossaryIsOneKeyAway) {
  for (const char* mark : {"?", "？"}) {
    type(mark);
    EXPECT_THAT(screen(), HasSubstr("Five or more in a row wins"));
    type("/s");
    EXPECT_THAT(screen(), AllOf(HasSubstr("must block at once"), HasSubstr("●")));
    type("\x1b\x1b");
  }
}

TEST_F(Pages, ALessonIsChosenFromTheList) {
  type("ec4");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Lesson 4 of"), HasSubstr("meaning of: Fork")));
  type("/");
  EXPECT_THAT(screen(), HasSubstr("makes two threats"));
}

TEST_F(Pages, Swap2OffersItsChoicesToTwoPeople) {
  open_board({.two_players = true, .opening = OpeningRule::kSwap2});
  type(" d d ");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Player 2 to choose"), HasSubstr("3 add two stones")));
  type("3\x1b[A\r\x1b[A\r");
  EXPECT_THAT(screen(), AllOf(HasSubstr("2 take White"), Not(HasSubstr("3 add"))));
  type(
      "2s"
      "s"
      "s ");
  EXPECT_EQ(moves(), "h8 i8 j8 j9 j10 j7");
}

TEST_F(Pages, ASuggestedLevelIsTakenOnlyOnRequest) {
  type("3gngng");
  EXPECT_THAT(screen(), HasSubstr("level 3 (Learner)? Press -"));
  EXPECT_EQ(ui.settings().level, 4);
  type("-");
  EXPECT_EQ(game().setup().level, 3);
  EXPECT_EQ(ui.settings().level, 3);
}

TEST_F(Pages, ASmallScreenScrollsOrSaysWhatItNeeds) {
  open_board({test::rules_of(Rule::kFreestyle, 26, 26)});
  EXPECT_THAT(screen(), Not(HasSubstr("┘")));
  type(std::string(13, 'd') + std::string(13, 's'));
  EXPECT_THAT(screen(), HasSubstr("[┘]"));
  blank = {30, 8, false};
  EXPECT_THAT(screen(), HasSubstr("50x16"));
}

TEST_F(Pages, RandomKeysOnAnyScreenKeepEveryRowItsWidthAndAsciiPure) {
  const std::string keys = "wasd \r\r 123456789urhmv#cgn?lptexzykfo/\x1b\x1b\x1b";
  Random random(3);
  for (int step = 0; step < 600; ++step) {
    blank = {random.between(44, 120), random.between(14, 40), random.chance(0.5)};
    type(std::string(1, random.pick(keys)));
    if (pages->is_empty()) pages.emplace(ui);
    const std::string all = screen();
    for (const auto row : split(all, "\n"))
      ASSERT_EQ(display_width(row), blank.area().width) << all;
    if (blank.is_ascii() && ui.language() == text::Language::kEnglish && ui.message.text.empty()) {
      ASSERT_TRUE(std::ranges::all_of(all, [](unsigned char byte) { return byte < 0x80; })) << all;
    }
  }
}

TEST(Canvas, NoLineBeginsWithChinesePunctuation) {
  EXPECT_THAT(wrap("本可守和。", 8), testing::ElementsAre("本可守", "和。"));
}

TEST(Canvas, ControlCharactersNeverReachTheScreenAndWideOnesStayWhole) {
  Canvas canvas(7, 1, false);
  canvas.write({0, 0}, "\x1b棋盘棋盘");
  canvas.write({2, 0}, "x");
  EXPECT_EQ(canvas.text(), "\uFFFD x盘棋\n");
}

}  // namespace
}  // namespace inarow::terminal
