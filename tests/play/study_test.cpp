#include <gmock/gmock.h>

#include <fstream>

#include "play/analyst.hpp"
#include "play/puzzle_file.hpp"
#include "play/puzzler.hpp"
#include "play/reviewer.hpp"
#include "support/scripted_table.hpp"

namespace inarow::play {
namespace {

using coach::Grade;
using test::marked;

constexpr RuleSet kGomoku;
constexpr RuleSet kRenju = RuleSet::usual(Rule::kRenju);

CommandErrorKind kind_of(const Reply& reply) { return reply.error().kind; }

std::shared_ptr<TreeEditor> editor_at(const Position& position) {
  auto editor = std::make_shared<TreeEditor>(records::Record::of(position), "never kept");
  editor->begin_at(position);
  return editor;
}

class Studying : public testing::Test, public test::ScriptedTable {
 protected:
  [[nodiscard]] Point at(std::string_view name) const { return points(name).at(0); }
  static std::string moves_in(const Scene& scene) {
    return move_names(kGomoku, scene.position.moves());
  }

  template <class Study>
  void find(Study& study, Answer found) {
    runner.find(std::move(found));
    study.update();
  }
};

class Analysing : public Studying {
 protected:
  [[nodiscard]] engine::Analysis best(std::string_view first, std::string_view second) const {
    return {.lines = {{points(first)}, {points(second)}}, .depth = 3};
  }

  Analyst analyst{runner, editor_at(test::after(kGomoku, "h8 i9")), {}};
};

TEST_F(Analysing, ShowsTheBestMovesLiveAndNeverThoseOfAnEarlierPosition) {
  const auto first_ticket = runner.newest_ticket();
  runner.report = Report{.ticket = first_ticket, .so_far = best("g9h9", "i7")};
  analyst.update();
  EXPECT_TRUE(analyst.view().thinking);
  EXPECT_EQ(marked(analyst.view().scene, MarkKind::kCandidate), "g9 i7");

  ASSERT_TRUE(analyst.play_line(1));
  EXPECT_EQ(runner.job<AnalysisJob>().position, test::after(kGomoku, "h8 i9 i7"));
  runner.report = Report{.ticket = first_ticket, .so_far = best("g9", "i7")};
  analyst.update();
  EXPECT_TRUE(analyst.view().analysis.lines.empty());
  EXPECT_EQ(kind_of(analyst.play_line(0)), CommandErrorKind::kNoLine);
}

TEST_F(Analysing, UndoesIntoTheGameAndKeepsItsRestUntilAMoveDeparts) {
  ASSERT_TRUE(analyst.go_to(0));
  EXPECT_FALSE(analyst.go_to(-1));
  ASSERT_TRUE(analyst.place(at("h8")));
  EXPECT_EQ(analyst.view().steps, 2);
  EXPECT_FALSE(analyst.place(at("h8")));
  ASSERT_TRUE(analyst.go_to(0));
  ASSERT_TRUE(analyst.place(at("a1")));
  EXPECT_EQ(analyst.view().steps, 1);
}

TEST_F(Analysing, SetsUpAnyPositionWithEitherSideToMove) {
  ASSERT_TRUE(analyst.clear_board());
  for (const Point point : points("a1b1c1d1e1"))
    ASSERT_TRUE(analyst.set_point(point, Side::kWhite));
  EXPECT_EQ(analyst.position().outcome().winner, Side::kWhite);
  EXPECT_FALSE(analyst.view().thinking);
  ASSERT_TRUE(analyst.set_point(at("e1"), std::nullopt));
  EXPECT_FALSE(analyst.set_point({15, 0}, Side::kBlack));
  ASSERT_TRUE(analyst.set_to_move(Side::kWhite));
  EXPECT_EQ(runner.job<AnalysisJob>().position.to_move(), Side::kWhite);
  EXPECT_EQ(runner.job<AnalysisJob>().position.stone_count(), 4);
  ASSERT_TRUE(analyst.go_to(2));
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9");
}

TEST_F(Analysing, GoesOnAfterAQuestionIsClosed) {
  ASSERT_TRUE(analyst.why_not(at("a1")));
  EXPECT_EQ(marked(analyst.view().scene, MarkKind::kAsked), "a1");
  find(analyst, coach::Finding{analyst.position(), at("a1"), Grade::kSlips});
  EXPECT_EQ(marked(analyst.view().scene, MarkKind::kMistake), "a1");
  analyst.open(Tool::kLines);
  EXPECT_TRUE(std::holds_alternative<AnalysisJob>(runner.jobs.back()));
}

TEST_F(Analysing, StepsThroughAnAnswerAndClosesItOrPlaysOnFromIt) {
  const auto ask = [&] {
    ASSERT_TRUE(analyst.why_not(at("a1")));
    coach::Finding finding{analyst.position(), at("a1"), Grade::kSlips};
    finding.line = points("b2c3");
    find(analyst, finding);
    ASSERT_TRUE(analyst.go_to(2));
  };
  ask();
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9 a1 b2");
  EXPECT_FALSE(analyst.step_by(2));
  analyst.open(Tool::kLines);
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9");
  EXPECT_EQ(runner.job<AnalysisJob>().position, analyst.position());
  ask();
  ASSERT_TRUE(analyst.place(at("d4")));
  EXPECT_EQ(analyst.position(), test::after(kGomoku, "h8 i9 a1 b2 d4"));
}

TEST_F(Analysing, AsksForAsManyLinesAsThePlayerDoes) {
  ASSERT_TRUE(analyst.set_lines(7));
  EXPECT_EQ(runner.job<AnalysisJob>().limits.lines, 7);
  EXPECT_FALSE(analyst.set_lines(0));
}

TEST_F(Analysing, FillsInAllDefencesLiveAndFollowsTheGame) {
  analyst.open(Tool::kDefences);
  const coach::Defences so_far{{{at("a1"), engine::Verdict::kLoss, 3}, {at("b1")}}};
  runner.report = Report{.ticket = runner.newest_ticket(), .defences = so_far};
  analyst.update();
  EXPECT_EQ(marked(analyst.view().scene, MarkKind::kLoses), "a1");
  EXPECT_EQ(marked(analyst.view().scene, MarkKind::kUnrefuted), "b1");
  ASSERT_TRUE(analyst.place(at("b1")));
  EXPECT_EQ(runner.job<DefendJob>().position, analyst.position());
  EXPECT_TRUE(analyst.view().scene.marks.empty());
}

TEST_F(Analysing, ShowsAThreatWithoutPlayingIt) {
  analyst.open(Tool::kThreat);
  EXPECT_EQ(runner.job<ProofJob>().position.to_move(), Side::kWhite);
  find(analyst, engine::prove::Proof{engine::Verdict::kWin, points("a1a2a3")});
  EXPECT_EQ(analyst.view().scene.position.at(at("a1")), Cell::kWhite);
  ASSERT_TRUE(analyst.place(at("a1")));
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9 a1");
}

TEST_F(Analysing, AnswersAnyDefenceAgainstAProof) {
  analyst.open(Tool::kProof);
  find(analyst, engine::prove::Proof{engine::Verdict::kWin, points("a1a2a3a4a5")});
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9 a1");
  ASSERT_TRUE(analyst.place(at("a2")));
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9 a1 a2 a3");
  ASSERT_TRUE(analyst.step_by(-1));
  EXPECT_FALSE(analyst.check_step(-1));

  ASSERT_TRUE(analyst.place(at("o1")));
  EXPECT_EQ(runner.job<ProofJob>().position, test::after(kGomoku, "h8 i9 a1 o1"));
  EXPECT_EQ(kind_of(analyst.place(at("o2"))), CommandErrorKind::kBusy);
  find(analyst, engine::prove::Proof{engine::Verdict::kWin, points("b1b2b3")});
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9 a1 o1 b1");
  analyst.open(Tool::kLines);
  EXPECT_EQ(moves_in(analyst.view().scene), "h8 i9");
}

TEST_F(Studying, ControllersTakeTurnsWithOneRunner) {
  controller.start(Game(play::Setup{.opener = Seat::kTwo}));
  {
    Analyst analyst(runner, editor_at(game().position()), {});
    controller.pause();
    EXPECT_EQ(runner.stops, 0) << "the analysis was cut short";
    runner.find(engine::Analysis{.lines = {{points("h8")}}});
    controller.update();
    analyst.update();
    EXPECT_EQ(analyst.view().analysis.lines.size(), 1);
  }
  controller.unpause();
  answer("h8");
  EXPECT_EQ(moves(), "h8");
}

/// White's a5 ignores the open three h8-j8.
class Reviewing : public Studying {
 protected:
  Reviewing() {
    mistake.ignored = coach::Figure{opponents::Shape::kOpenThree, Side::kBlack, points("h8i8j8")};
    mistake.line = points("g8f8k8a7l8");
    mistake.better = points("g8k8");
    mistake.better_line = points("g8k8");
  }

  void finish(std::vector<coach::Puzzle> puzzles = {}) {
    const coach::Finding missed{test::after(kGomoku, "h8 a1 i8 a3 j8 a5"), at("o1"),
                                Grade::kMissesWin};
    find(*reviewer, Reviewed{{end, std::vector<coach::Evaluation>(8), {{mistake, true}}, {missed}},
                             std::move(puzzles)});
  }
  [[nodiscard]] Scene scene() const { return reviewer->view().scene; }

  Position end = test::after(kGomoku, "h8 a1 i8 a3 j8 a5 o1");
  coach::Finding mistake{test::after(kGomoku, "h8 a1 i8 a3 j8"), at("a5"), Grade::kLoses};
  std::optional<Reviewer> reviewer{std::in_place, runner, game_at({}, end), coach::Effort{},
                                   folder.path()};
};

TEST_F(Reviewing, ShowsProgressCanBeBrowsedMeanwhileAndIsCancelledByLeaving) {
  runner.report = Report{runner.newest_ticket(), {.share = 0.4}};
  reviewer->update();
  ASSERT_TRUE(reviewer->step_by(-5));
  EXPECT_EQ(moves_in(scene()), "h8 a1");
  EXPECT_EQ(reviewer->view().thinking->share, 0.4);
  EXPECT_EQ(kind_of(reviewer->pick(at("g8"))), CommandErrorKind::kBusy);
  EXPECT_EQ(runner.stops, 0);
  reviewer.reset();
  EXPECT_EQ(runner.stops, 1);
}

TEST_F(Reviewing, BeginsAgainAfterAPause) {
  reviewer->pause();
  find(*reviewer, {});
  reviewer->unpause();
  finish();
  EXPECT_TRUE(reviewer->view().review);
}

TEST_F(Reviewing, OpensOnTheLosingMoveAndStepsThroughBothLines) {
  finish();
  EXPECT_EQ(reviewer->view().lessons.size(), 2);
  EXPECT_EQ(marked(scene(), MarkKind::kFigure), "h8 i8 j8");
  EXPECT_EQ(marked(scene(), MarkKind::kMistake), "a5");
  EXPECT_EQ(marked(scene(), MarkKind::kGood), "g8 k8");
  ASSERT_TRUE(reviewer->step_by(6));
  EXPECT_EQ(scene().position.outcome().winner, Side::kBlack);
  EXPECT_FALSE(reviewer->step_by(1));
  ASSERT_TRUE(reviewer->follow(Branch::kBetter));
  EXPECT_EQ(marked(scene(), MarkKind::kLineMove), "g8");
  ASSERT_TRUE(reviewer->step_by(-2));
  EXPECT_EQ(moves_in(scene()), "h8 a1 i8 a3");
  EXPECT_EQ(kind_of(reviewer->try_again()), CommandErrorKind::kNoSuchLesson);
}

TEST_F(Reviewing, TryAgainHidesTheAnswerEvenAfterAWrongMove) {
  finish();
  ASSERT_TRUE(reviewer->try_again());
  EXPECT_TRUE(scene().marks.empty());
  ASSERT_TRUE(reviewer->pick(at("a5")));
  EXPECT_EQ(runner.job<RetryJob>().mistake.move, at("a5"));
  find(*reviewer, coach::Retry{false, mistake});
  EXPECT_EQ(marked(scene(), MarkKind::kLineMove), "a5 g8");
  ASSERT_TRUE(reviewer->go_to_step(0));
  EXPECT_EQ(marked(scene(), MarkKind::kGood), "");
  EXPECT_FALSE(reviewer->follow(Branch::kBetter));

  ASSERT_TRUE(reviewer->go_to_step(2));
  ASSERT_TRUE(reviewer->pick(at("g8")));
  EXPECT_EQ(runner.job<RetryJob>().mistake.position, mistake.position);
  EXPECT_TRUE(reviewer->back());
  EXPECT_EQ(marked(scene(), MarkKind::kGood), "g8 k8");
  EXPECT_FALSE(reviewer->back());
}

TEST_F(Reviewing, AsksAboutAForbiddenPointButNotATakenOne) {
  end = test::after(kRenju, "g8 a1 i8 a3 h7 a5 h9 a7");
  reviewer.emplace(runner, game_at({kRenju}, end), coach::Effort{}, folder.path());
  find(*reviewer, Reviewed{{end, std::vector<coach::Evaluation>(9)}});
  EXPECT_FALSE(reviewer->pick(at("g8")));
  ASSERT_TRUE(reviewer->pick(at("h8")));
  find(*reviewer, *coach::judge_move(end, runner.job<WhyNotJob>().move));
  EXPECT_EQ(marked(scene(), MarkKind::kMistake), "h8");
  EXPECT_THAT(marked(scene(), MarkKind::kFigure), testing::HasSubstr("g8 i8"));
  EXPECT_FALSE(reviewer->step_by(1));
}

TEST_F(Reviewing, ThePersonsMissedWinsBecomeTheNextPuzzlesOnce) {
  EXPECT_EQ(runner.job<ReviewJob>().player, Side::kBlack);
  const auto puzzle = coach::read_puzzle("gomoku 15x15 5 h8i8j8 a1a3a5 black g8f8k8").value();
  finish({puzzle});
  reviewer->keep_puzzles();
  EXPECT_EQ(reviewer->view().new_puzzles, 1);
  Game own = game_at({}, mistake.position);
  own.take_back();
  ASSERT_TRUE(own.act({ActionKind::kMove, Seat::kOne, at("j8")}));
  reviewer.emplace(runner, own, coach::Effort{}, folder.path());
  finish({puzzle});
  EXPECT_EQ(reviewer->view().new_puzzles + reviewer->view().offered_puzzles, 0);
  EXPECT_EQ(Puzzler(runner, folder.path()).view().puzzle, puzzle);
}

class Puzzling : public Studying {
 protected:
  Puzzling() { puzzler.set(puzzle); }

  void play(std::string_view move, coach::PuzzleState state, std::string_view then = "") {
    ASSERT_TRUE(puzzler.attempt().place(at(move)));
    coach::PuzzleReply reply{.state = state,
                             .finding = {runner.job<PuzzleMoveJob>().position, at(move)}};
    reply.finding.line = points(then);
    if (state == coach::PuzzleState::kGoesOn) reply.defence = at(then);
    find(puzzler, reply);
  }
  [[nodiscard]] coach::PuzzleTally saved() const {
    return load_puzzle_book(folder.path()).value().tally();
  }

  coach::Puzzle puzzle = [this] {
    auto own = coach::read_puzzle("gomoku 15x15 5 h8i8j8 a1a3a5 black g8f8k8").value();
    update_puzzle_book(folder.path(), [&](auto& book) { book.add({&own, 1}); }).value();
    return own;
  }();
  Puzzler puzzler{runner, folder.path()};
};

TEST_F(Puzzling, AnyWinningMoveIsDefendedAndTheWinIsSaved) {
  play("k8", coach::PuzzleState::kGoesOn, "l8");
  EXPECT_EQ(moves_in(puzzler.view().scene), "k8 l8");
  EXPECT_EQ(saved().solved, 0);
  play("g8", coach::PuzzleState::kSolved);
  EXPECT_EQ(puzzler.view().stage, PuzzleStage::kSolved);
  EXPECT_EQ(kind_of(puzzler.attempt().place(at("a9"))), CommandErrorKind::kPuzzleOver);
  ASSERT_TRUE(puzzler.show_solution());
  puzzler.next();
  EXPECT_EQ(saved().solved, 1);
  EXPECT_EQ(saved().failed, 0);
  EXPECT_NE(puzzler.view().puzzle, puzzle);
}

TEST_F(Puzzling, AWrongMoveIsRefutedOnTheBoardAndThePuzzleComesBack) {
  play("o1", coach::PuzzleState::kWrong, "g8k8l8");
  EXPECT_EQ(moves_in(puzzler.view().scene), "o1 g8");
  ASSERT_TRUE(puzzler.attempt().go_to_step(4));
  play("g8", coach::PuzzleState::kGoesOn, "f8");
  play("k8", coach::PuzzleState::kSolved);
  EXPECT_EQ(saved().solved, 0);
  EXPECT_EQ(saved().failed, 1);
  int others = 0;
  for (puzzler.next(); puzzler.view().puzzle != puzzle && others < 20; puzzler.next()) ++others;
  EXPECT_THAT(others, testing::AllOf(testing::Gt(0), testing::Lt(20)));
}

TEST_F(Puzzling, OneMoveIsJudgedAtATimeAndALateAnswerIsDropped) {
  ASSERT_TRUE(puzzler.attempt().place(at("g8")));
  EXPECT_EQ(kind_of(puzzler.attempt().place(at("k8"))), CommandErrorKind::kBusy);
  puzzler.next();
  find(puzzler, coach::PuzzleReply{.state = coach::PuzzleState::kSolved});
  EXPECT_EQ(puzzler.view().stage, PuzzleStage::kSolving);
  EXPECT_EQ(saved().failed + saved().solved, 0);
}

TEST_F(Puzzling, OnlyTheHintThatNamesTheMoveCostsThePuzzle) {
  ASSERT_TRUE(puzzler.ask_for_hint());
  ASSERT_TRUE(puzzler.ask_for_hint());
  EXPECT_FALSE(puzzler.view().failed);
  ASSERT_TRUE(puzzler.ask_for_hint());
  EXPECT_EQ(marked(puzzler.view().scene, MarkKind::kGood), "g8");
  EXPECT_EQ(saved().failed, 1);
}

TEST_F(Puzzling, GoesOnWhereProgressCannotBeSavedOrNothingMatches) {
  std::ofstream(folder.path() / "file") << "not a folder";
  Puzzler homeless(runner, folder.path() / "file");
  const auto first = homeless.view().puzzle;
  homeless.next();
  EXPECT_TRUE(homeless.view().book_error);
  EXPECT_NE(homeless.view().puzzle, first);
  homeless.choose({.moves = 99});
  EXPECT_FALSE(homeless.view().puzzle);
  EXPECT_FALSE(homeless.attempt().place(at("h8")));
  EXPECT_FALSE(homeless.show_solution());
}

}  // namespace
}  // namespace inarow::play
