#include "pages.hpp"
#include "play/puzzle_file.hpp"
#include "play/runners.hpp"

namespace inarow::terminal {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The real coach answers where the facts do not depend on the engine's taste.
class StudyPages : public Pages {
 protected:
  void let_coach_answer() {
    coach_.start(runner.newest_ticket(), runner.jobs.back());
    runner.report = coach_.take_report();
    pages->update();
  }

  /// White's a5 ignores the open three h8-j8.
  void review_a_lost_game(const RuleSet& rules) {
    open_board({rules, true}, "h8 a1 i8 a3 j8 a5 g8 f8 k8");
    const Position end = game().position();
    type("e");
    coach::Finding lost{test::after(rules, "h8 a1 i8 a3 j8"), points("a5")[0],
                        coach::Grade::kLoses};
    lost.proven = true;
    lost.ignored = coach::Figure{opponents::Shape::kOpenThree, Side::kBlack, points("h8i8j8")};
    lost.line = points("g8f8k8");
    lost.refutation = coach::Plan{.line = lost.line};
    lost.better = lost.better_line = points("g8k8");
    coach::Review review{end, std::vector<coach::Evaluation>(10), {{lost, true}}};
    for (const char* before : {"h8", "h8 a1", "h8 a1 i8"}) {
      const Position position = test::after(rules, before);
      review.missed_wins.push_back(
          {position, end.moves()[position.moves().size()], coach::Grade::kMissesWin});
      review.missed_wins.back().proven = true;
    }
    runner.find(play::Reviewed{review});
    pages->update();
  }

 private:
  play::WaitingRunner coach_;
};

TEST_F(StudyPages, AReviewOfNineteenLinesFitsInBothLanguagesAndInAscii) {
  review_a_lost_game(test::rules_of(Rule::kFreestyle, 19, 19));
  EXPECT_THAT(screen(),
              AllOf(HasSubstr("19 ┌"), HasSubstr("┘"), HasSubstr("win rate"), HasSubstr("█"),
                    HasSubstr("6. White a5: lost the game"), HasSubstr("a5 ignores the open three"),
                    HasSubstr("Refutation  a5"), HasSubstr("t try again"), HasSubstr("Esc back")));
  blank = {80, 24, true};
  EXPECT_TRUE(std::ranges::all_of(screen(), [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_THAT(screen(), HasSubstr(" 5 ?"));
  type("l4");
  EXPECT_THAT(screen(), AllOf(HasSubstr("漏防"), HasSubstr("Esc 返回")));
}

TEST_F(StudyPages, TryAgainShowsNeitherTheBetterMoveNorItsMark) {
  review_a_lost_game({});
  EXPECT_THAT(screen(), HasSubstr("*"));
  type("t");
  EXPECT_THAT(screen(), AllOf(HasSubstr("look for a defence"), Not(HasSubstr("*")),
                              Not(HasSubstr("g8")), Not(HasSubstr("k8"))));
  type("\x1b");
  EXPECT_THAT(screen(), HasSubstr("a5 ignores"));
}

TEST_F(StudyPages, TheMouseWalksTheGraphAndTheLineAndAsksWhyNot) {
  review_a_lost_game({});
  type("4");
  EXPECT_THAT(screen(), HasSubstr("▸4 4. "));
  click_on("█");
  EXPECT_THAT(screen(), HasSubstr("Before the first move"));
  type("1");
  click_on("┌");
  let_coach_answer();
  EXPECT_THAT(screen(), AllOf(HasSubstr("Why not a15?"), HasSubstr("Refutation  a15")));
  type("\x1b[F");
  EXPECT_EQ(runner.job<play::WhyNotJob>().move, points("a15")[0]);
  EXPECT_THAT(screen(), HasSubstr("15 1─┬"));
}

TEST_F(StudyPages, AReviewGoesOnBehindTheHelpAndAPastGameCanBeReviewed) {
  type("6 \x1b");
  type("pe");
  const auto jobs = runner.jobs.size();
  type("?");
  EXPECT_THAT(screen(), HasSubstr("annotated SGF"));
  type("\x1b");
  EXPECT_EQ(runner.jobs.size(), jobs);
  EXPECT_EQ(runner.stops, 0);
  let_coach_answer();
  EXPECT_THAT(screen(), HasSubstr("estimated win rate"));
}

TEST_F(StudyPages, AHintComesInThreeSteps) {
  open_board({RuleSet::tictactoe()}, "a1 a2 b1 b2");
  type("h");
  let_coach_answer();
  EXPECT_THAT(screen(), AllOf(HasSubstr("Hint 1/3"), Not(HasSubstr("c1")), Not(HasSubstr("*"))));
  type("hh");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Hint 3/3: Play c1"), HasSubstr("*")));
}

TEST_F(StudyPages, AnalysisLeavesTheGameAsItWas) {
  open_board({RuleSet::tictactoe()}, "a1 a2 b1 b2");
  type("x");
  let_coach_answer();
  EXPECT_THAT(screen(), AllOf(HasSubstr("1 c1  win in 1"), HasSubstr("X to move wins")));
  type("1");
  EXPECT_THAT(screen(), HasSubstr("X won"));
  type("\x1b");
  EXPECT_EQ(moves(), "a1 a2 b1 b2");
  EXPECT_THAT(screen(), HasSubstr("Your move"));
}

TEST_F(StudyPages, AnAnalysisCanBePlayedOnAgainstTheComputer) {
  type("x\rg");
  EXPECT_EQ(moves(), "h8");
  EXPECT_THAT(screen(), HasSubstr("Your move"));
  type("\x1b");
  EXPECT_THAT(screen(), HasSubstr("Past games"));
}

TEST_F(StudyPages, AWrongPuzzleMoveIsRefutedAndCountedOnTheTitleScreen) {
  const auto puzzle = coach::read_puzzle("gomoku 3x3 3 a1b1 a2b2 black c1").value();
  ASSERT_TRUE(play::update_puzzle_book(folder.path(), [&](auto& book) { book.add({&puzzle, 1}); }));
  type("zww\r");
  let_coach_answer();
  EXPECT_THAT(screen(), AllOf(HasSubstr("Not that one"), HasSubstr("Refutation  a3 c2"),
                              HasSubstr("1 to try again")));
  type("g");
  EXPECT_THAT(screen(), HasSubstr("Solution  c1"));
  type("cc");
  EXPECT_THAT(screen(), HasSubstr("Renju 15x15"));
  type("\x1b");
  EXPECT_THAT(screen(), HasSubstr("0 / " + std::to_string(coach::built_in_puzzles().size() + 1)));
}

TEST_F(StudyPages, RandomKeysAndClicksOnAnyScreenKeepEveryRowItsWidth) {
  const std::string keys = "wasdwasd \r123urhtybgxpcnl\x1b";
  Random random(5);
  for (int step = 0; step < 400; ++step) {
    if (step % 40 == 0 || pages->is_empty()) {
      pages.reset();
      open_board({RuleSet::tictactoe(), true}, "a1 a2 c3 b1 a3");
      type("e");
      let_coach_answer();
      if (step % 80 == 40) open(session::Puzzles{{.moves = 1}});
    }
    blank = {random.between(50, 120), random.between(16, 40), random.chance(0.5)};
    const auto jobs = runner.jobs.size();
    if (random.chance(0.2)) {
      press({kClick, {random.between(0, 49), random.between(0, 15)}});
    } else {
      type(std::string(1, random.pick(keys)));
    }
    if (pages->is_empty()) continue;
    const bool is_small = session.position().value_or(Position()).rules().is_tictactoe();
    if (runner.jobs.size() > jobs && is_small && random.chance(0.8)) let_coach_answer();
    const std::string all = screen();
    for (const auto row : split(all, "\n"))
      ASSERT_EQ(display_width(row), blank.area().width) << all;
  }
}

}  // namespace
}  // namespace inarow::terminal
