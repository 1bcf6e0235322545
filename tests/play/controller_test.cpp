#include "play/controller.hpp"

#include <gmock/gmock.h>

#include <semaphore>

#include "play/runners.hpp"
#include "support/scripted_table.hpp"

namespace inarow::play {
namespace {

using namespace std::chrono_literals;

class Playing : public testing::Test, public test::ScriptedTable {
 protected:
  void start(const play::Setup& setup = {}) { controller.start(Game(setup)); }

  void win_tictactoe(int level) {
    start({.rules = RuleSet::tictactoe(), .level = level});
    place("a1");
    answer("a2");
    place("b1");
    answer("b2");
    place("c1");
  }

  void resign_tictactoe(int level) {
    start({.rules = RuleSet::tictactoe(), .level = level});
    ASSERT_TRUE(controller.resign());
  }
};

TEST_F(Playing, TheComputerAnswersAndCannotBeInterrupted) {
  start({.level = 7});
  place("h8");
  EXPECT_EQ(runner.job<MoveJob>().opponent.level, 7);
  EXPECT_EQ(controller.place({0, 0}).error().kind, CommandErrorKind::kComputersTurn);
  answer("i9");
  EXPECT_EQ(moves(), "h8 i9");
  EXPECT_FALSE(controller.is_thinking());
}

TEST_F(Playing, ARefusedPointKeepsTheTurn) {
  start({RuleSet::usual(Rule::kRenju), true});
  place("f8a1g8a3h9a5h10a7");
  EXPECT_THAT(controller.view().scene.forbidden, testing::Contains(points("h8")[0]));
  EXPECT_EQ(controller.place(points("h8")[0]).error().move.foul, Foul::kDoubleThree);
  EXPECT_EQ(controller.place(points("a1")[0]).error().move.refusal, Refusal::kOccupied);
  EXPECT_EQ(controller.place(kPass).error().move.refusal, Refusal::kOffBoard);
  EXPECT_EQ(game().to_act(), Seat::kOne);
}

TEST_F(Playing, AnAnswerToAMoveTakenBackIsDropped) {
  start();
  place("h8");
  const auto stale = runner.newest_ticket();
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(runner.stops, 1);
  place("a1");
  runner.report = Report{stale, {}, opponents::Choice{points("i9")[0]}};
  controller.update();
  EXPECT_EQ(moves(), "a1");
  EXPECT_TRUE(controller.is_thinking());
}

TEST_F(Playing, UndoAndRedoGoByWholeTurnsAndStopAtTheComputersOpening) {
  start({.opener = Seat::kTwo});
  answer("h8");
  place("i9");
  answer("h9");
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(moves(), "h8");
  EXPECT_EQ(controller.undo().error().kind, CommandErrorKind::kNothingToUndo);
  ASSERT_TRUE(controller.redo());
  EXPECT_EQ(moves(), "h8 i9 h9");
  ASSERT_TRUE(controller.undo());
  place("a1");
  EXPECT_EQ(controller.redo().error().kind, CommandErrorKind::kNothingToRedo);
}

TEST_F(Playing, MoveNowKeepsTheJobAndProgressLeavesTheRevision) {
  start();
  place("h8");
  const auto revision = controller.view().revision;
  runner.report = Report{runner.newest_ticket(), {6, 1234}};
  controller.update();
  EXPECT_EQ(controller.view().thinking->depth, 6);
  EXPECT_EQ(controller.view().revision, revision);
  ASSERT_TRUE(controller.move_now());
  EXPECT_EQ(runner.stops, 1);
  answer("i9");
  EXPECT_EQ(moves(), "h8 i9");
}

TEST_F(Playing, MoveNowTakesTheBestSoFarFromARunnerThatCannotBeInterrupted) {
  runner.can_hurry = false;
  start();
  place("h8");
  ASSERT_TRUE(controller.move_now());
  controller.update();
  EXPECT_EQ(moves(), "h8");
  runner.report = Report{.ticket = runner.newest_ticket(), .so_far = {{.lines = {{points("i9")}}}}};
  controller.update();
  EXPECT_EQ(moves(), "h8 i9");
  EXPECT_EQ(runner.stops, 1);
}

TEST_F(Playing, UndoAndRedoDoNotRefillTheClock) {
  start({.two_players = true, .clock = TimeControl{60s, 0s}});
  now += 5s;
  place("h8");
  now += 20s;
  ASSERT_TRUE(controller.undo() && controller.redo());
  EXPECT_THAT(controller.view().clocks, testing::ElementsAre(55s, 40s));
}

TEST_F(Playing, AHintComesInStepsPlaysNothingAndLastsOneTurn) {
  start();
  ASSERT_TRUE(controller.ask_for_hint());
  EXPECT_FALSE(controller.move_now());
  runner.find(coach::Hint{.area_first = {6, 6}, .area_last = {8, 7}, .tactic = {{7, 7}}});
  controller.update();
  EXPECT_EQ(controller.view().hint->step, coach::HintStep::kIdea);
  EXPECT_TRUE(controller.view().scene.marks.empty());
  ASSERT_TRUE(controller.ask_for_hint());
  EXPECT_EQ(test::marked(controller.view().scene, MarkKind::kArea), "g9 h9 i9 g8 h8 i8");
  ASSERT_TRUE(controller.ask_for_hint());
  EXPECT_EQ(test::marked(controller.view().scene, MarkKind::kGood), "h8");
  EXPECT_EQ(runner.jobs.size(), 1);
  EXPECT_EQ(moves(), "");
  place("a1");
  EXPECT_FALSE(controller.view().hint);
}

TEST_F(Playing, AReplayJumpsToAnyMoveAndOffersTheWholeGame) {
  start();
  place("h8");
  answer("i9");
  EXPECT_FALSE(controller.go_to(0));
  ASSERT_TRUE(controller.resign());
  const Game played = game();
  controller.replay(store.list().games.at(0));
  EXPECT_EQ(controller.whole_game(), played);
  ASSERT_TRUE(controller.go_to(2));
  EXPECT_EQ(game(), played);
  ASSERT_TRUE(controller.go_to(1));
  EXPECT_EQ(moves(), "h8");
  EXPECT_FALSE(controller.go_to(3));
}

TEST_F(Playing, SwappingSidesHandsTheMoveToTheComputer) {
  start();
  place("h8");
  answer("i9");
  ASSERT_TRUE(controller.swap_sides());
  answer("h9");
  EXPECT_EQ(game().seat_of(Side::kBlack), Seat::kTwo);
  EXPECT_EQ(store.list().games.at(0).game, game());
}

TEST_F(Playing, ClocksGainTheIncrementStandStillInAPauseAndDecideTheGame) {
  start({.two_players = true, .clock = TimeControl{10s, 2s}});
  now += 3500ms;
  EXPECT_EQ(controller.until_tick(), 500ms);
  place("h8");
  now += 1s;
  controller.pause();
  now += 1h;
  controller.resume(store.last_unfinished().games.at(0));
  EXPECT_THAT(controller.view().clocks, testing::ElementsAre(8500ms, 9s));
  now += 9s;
  EXPECT_EQ(controller.place({0, 0}).error().kind, CommandErrorKind::kGameOver);
  EXPECT_EQ(game().finish(), (Finish{Cause::kTime, Seat::kOne}));
  EXPECT_FALSE(controller.until_tick());
}

TEST_F(Playing, MovesBroughtFromElsewhereEarnNoTime) {
  controller.start(game_at({.clock = TimeControl{10s, 2s}}, test::after({}, "h8 i9")));
  EXPECT_THAT(controller.view().clocks, testing::ElementsAre(10s, 10s));
}

TEST_F(Playing, TheComputerBudgetsItsClock) {
  start({.level = 10, .opener = Seat::kTwo, .clock = TimeControl{2s, 0s}});
  EXPECT_EQ(runner.job<MoveJob>().opponent.limits.usual_time, 50ms);
  EXPECT_EQ(runner.job<MoveJob>().opponent.limits.time, 150ms);
}

TEST_F(Playing, BlackPassesWhenEveryFreePointIsForbidden) {
  const RuleSet rules = test::rules_of(Rule::kRenju, 7, 3);
  // Only the gap in the top row and the last corner are free; the gap would make an overline.
  std::vector<Stone> stones;
  for (const Point point : rules.points()) {
    if (point == Point{3, 0} || point == Point{6, 2}) continue;
    const bool black = point.y == 0 || (point.x + point.y) % 2 == 0;
    stones.push_back({point, black ? Side::kBlack : Side::kWhite});
  }
  controller.start(Game({rules, true}, Position::set_up(rules, stones, Side::kWhite).value()));
  place("g1");
  EXPECT_EQ(moves(), "g1 --");
  EXPECT_EQ(store.list().games.at(0).game, game());
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(moves(), "");
}

TEST_F(Playing, ALineThatDoesNotCountIsNoticed) {
  start({RuleSet::usual(Rule::kStandard), true});
  place("a1a3b1c3c1e3e1g3f1i3d1");
  EXPECT_EQ(controller.take_acts().back().run, RunVerdict::kOverline);
}

TEST_F(Playing, Swap2AsTheOpenerForEachAnswerOfTheComputer) {
  const auto open = [this](std::string_view reply) {
    start({.opening = OpeningRule::kSwap2});
    place("h8i9j8");
    answer(reply);
  };
  open("black");
  EXPECT_EQ(game().seat_of(Side::kBlack), Seat::kTwo);
  EXPECT_FALSE(controller.is_thinking());

  open("white");
  EXPECT_EQ(game().seat_of(Side::kWhite), Seat::kTwo);
  EXPECT_TRUE(std::holds_alternative<MoveJob>(runner.jobs.back()));

  open("add a1 b1");
  EXPECT_EQ(moves(), "h8 i9 j8 a1 b1");
  EXPECT_EQ(controller.place({5, 5}).error().kind, CommandErrorKind::kChoiceDue);
  EXPECT_FALSE(controller.choose(ActionKind::kAddTwo));
  ASSERT_TRUE(controller.choose(ActionKind::kTakeWhite));
  EXPECT_EQ(game().to_act(), Seat::kOne);
}

TEST_F(Playing, Swap2AsTheResponderResumesInMidOpening) {
  start({.opener = Seat::kTwo, .opening = OpeningRule::kSwap2});
  answer("h8 i9 j8");
  ASSERT_TRUE(controller.choose(ActionKind::kAddTwo));
  place("a1");
  controller.resume(store.last_unfinished().games.at(0));
  EXPECT_EQ(game().opening().prompt().done, 1);
  place("b1");
  answer("black");
  EXPECT_EQ(game().side_of(Seat::kOne), Side::kWhite);
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(game().opening().prompt().done, 1);
}

TEST_F(Playing, AFinishedGameStaysAsItWasWhenPlayedOn) {
  win_tictactoe(1);
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(moves(), "a1 a2 b1 b2");
  place("c1");
  EXPECT_EQ(store.list().games.size(), 1U);

  controller.replay(store.list().games.at(0));
  ASSERT_TRUE(controller.redo());
  EXPECT_EQ(moves(), "a1");
  EXPECT_FALSE(controller.is_thinking());
  controller.play_on();
  answer("c3");
  const auto totals = tally_of(store.list()).at(0);
  EXPECT_EQ(std::tie(totals.wins, totals.losses, totals.unfinished), std::tuple(1, 0, 1));
}

TEST_F(Playing, ARunOfResultsSuggestsALevelAndChangesNone) {
  for (int i = 1; i <= 3; ++i) {
    win_tictactoe(2);
    EXPECT_EQ(controller.view().suggested_level, i == 3 ? std::optional(3) : std::nullopt);
  }
  EXPECT_EQ(game().setup().level, 2);
  for (int i = 0; i < 3; ++i) resign_tictactoe(2);
  EXPECT_EQ(controller.view().suggested_level, 1);
  for (int i = 0; i < 3; ++i) resign_tictactoe(1);
  EXPECT_FALSE(controller.view().suggested_level);
}

TEST_F(Playing, ARunCarriesOverFromAnEarlierSitting) {
  resign_tictactoe(4);
  resign_tictactoe(4);
  Controller later(runner, store);
  later.start(Game(game().setup()));
  ASSERT_TRUE(later.resign());
  EXPECT_EQ(later.view().suggested_level, 3);
}

TEST_F(Playing, RandomCommandsLeaveAGameThatTheSaveRestores) {
  Random random(7);
  for (int round = 0; round < 10; ++round) {
    start({test::rules_of(Rule::kRenju, 6, 6), true, 4, Seat::kOne, OpeningRule::kSwap2});
    for (int step = 0; step < 30; ++step) {
      now += Milliseconds(random.below(900));
      const int command = random.below(12);
      const Reply reply = command == 0   ? controller.undo()
                          : command == 1 ? controller.redo()
                          : command == 2 ? controller.swap_sides()
                          : command < 6  ? controller.choose(static_cast<ActionKind>(command - 2))
                                         : controller.place({random.below(6), random.below(6)});
      if (!reply || game().actions().empty()) continue;
      EXPECT_THAT(store.list().games, testing::Contains(testing::Field(&SavedGame::game, game())));
    }
    std::filesystem::remove_all(store.folder());
    controller.pause();
  }
}

TEST(BackgroundThinking, AnEndlessSearchAnswersWhenHurriedAndEndsWithItsOwner) {
  std::counting_semaphore<> woken(0);
  BackgroundRunner runner([&] { woken.release(); });
  const MoveJob job{test::after({}, "h8 i9 j8"), {10, 1, {.time = 1h}}};
  runner.start(1, job);
  runner.start(2, job);
  runner.hurry();
  std::optional<Report> report;
  while (!report || report->ticket != 2 || !report->answer) {
    ASSERT_TRUE(woken.try_acquire_for(60s));
    report = runner.take_report();
  }
  EXPECT_TRUE(job.position.is_legal(std::get<opponents::Choice>(*report->answer).move));
  runner.start(3, job);
}

}  // namespace
}  // namespace inarow::play
