#include <gmock/gmock.h>

#include "play/runners.hpp"
#include "support/scripted_session.hpp"
#include "text/lesson_text.hpp"
#include "text/play_text.hpp"

namespace inarow::session {
namespace {

using testing::HasSubstr;

/// With the real coach.
class Practice : public testing::Test {
 protected:
  void apply(const Command& command) {
    ASSERT_TRUE(session->apply(command));
    session->update();
  }
  void place(std::string_view names) {
    for (const Move move : test::points_named(session->position()->rules(), names))
      apply(Place{move});
  }
  template <class Kind>
  [[nodiscard]] Kind view() const {
    return std::get<Kind>(session->view().board);
  }
  [[nodiscard]] int own_puzzles() const { return session->profile().puzzle_tally()->own; }
  void restart() { session.emplace(runner, launch); }

  test::ScratchFolder folder;
  play::WaitingRunner runner;
  LaunchOptions launch{.play = {.seed = 1, .limits = {.nodes = 2000}},
                       .data_folder = folder.path(),
                       .config_folder = folder.path()};
  std::optional<Session> session{std::in_place, runner, launch};
};

TEST_F(Practice, AWrongMoveInALessonIsAnsweredAndProgressIsKept) {
  apply(Learn{1});
  place("a1");
  const auto wrong = view<play::LessonView>();
  EXPECT_EQ(wrong.scene.position.outcome().winner, Side::kWhite);
  EXPECT_EQ(text::caption(session->language(), wrong).body, "Look: now O can win.");
  EXPECT_FALSE(session->apply(NextBoard{}));
  apply(TryAgain{});
  place("c3");
  restart();
  apply(Learn{1});
  EXPECT_EQ(view<play::LessonView>().board, 1);
  EXPECT_EQ(session->profile().puzzle_tally()->failed, 0);
}

TEST_F(Practice, HintsAloneLeadThroughEveryLesson) {
  apply(Learn{});
  do {
    for (int moves = 0; view<play::LessonView>().stage != play::PuzzleStage::kSolved; ++moves) {
      const auto shown = view<play::LessonView>();
      ASSERT_EQ(shown.stage, play::PuzzleStage::kSolving) << write_puzzle(*shown.puzzle);
      ASSERT_LT(moves, 8);
      apply(Hint{});
      apply(Place{view<play::LessonView>().hint.value().found.move()});
    }
  } while (session->apply(NextBoard{}));
  EXPECT_EQ(text::caption(session->language(), view<play::LessonView>()).title,
            "All lessons done!");
}

TEST_F(Practice, AForbiddenPointIsHiddenUntilItIsFound) {
  apply(Puzzles{{.kind = coach::PuzzleKind::kForbidden}});
  const Move answer = view<play::PuzzleView>().puzzle->solution[0];
  place("a1");
  EXPECT_EQ(view<play::PuzzleView>().stage, play::PuzzleStage::kWrong);
  EXPECT_TRUE(view<play::PuzzleView>().scene.forbidden.empty());
  apply(Place{answer});
  EXPECT_EQ(view<play::PuzzleView>().stage, play::PuzzleStage::kSolved);
  EXPECT_EQ(view<play::PuzzleView>().scene.forbidden, std::vector{answer});
  apply(FilterPuzzles{{.failed = true}});
  EXPECT_EQ(view<play::PuzzleView>().tally.total, 1);
}

TEST_F(Practice, AnImportedGamesMissBecomesAPuzzleOnlyOnRequestAndCanBeRemoved) {
  apply(Open{"(;GM[4]SZ[3]LL[3];B[ac];W[ab];B[bc];W[bb];B[aa])"});
  apply(Review{});
  EXPECT_EQ(own_puzzles(), 0);
  apply(KeepPuzzles{});
  EXPECT_EQ(own_puzzles(), 1);
  apply(Puzzles{});
  apply(RemovePuzzle{});
  EXPECT_EQ(own_puzzles(), 0);
  EXPECT_FALSE(session->apply(RemovePuzzle{}));
}

class Playing : public testing::Test, public test::ScriptedSession {};

TEST_F(Playing, AMoveStaysThePlayersOwnAfterSwappingSidesAndSaving) {
  apply(Start{play::game_at({}, test::after({}, "a1a2"))});
  place("h8");
  answer("i9");
  apply(SwapSides{});
  answer("j10");
  place("k11");
  apply(Replay{game_view().id});
  apply(Review{});
  EXPECT_THAT(runner.job<play::ReviewJob>().puzzle_plies.value(), testing::ElementsAre(3, 6));
}

TEST_F(Playing, TeachingHoldsBackAMoveThatLosesAtOnce) {
  session.profile().change_settings([](play::Settings& settings) { settings.teaching = true; });
  apply(Start{play::game_at({.two_players = true}, test::after({}, "h8g8i8a3j8a5k8"))});
  for (const Command& back : {Command(Undo{}), Command(Choose{play::ActionKind::kTakeBack})}) {
    place("a7");
    EXPECT_THAT(text::prompt_text(session.language(), game_view()), HasSubstr("Black wins at l8"));
    apply(back);
    EXPECT_FALSE(game_view().warning);
    EXPECT_EQ(game().position().stone_count(), 7);
  }
  place("a7");
  apply(Choose{play::ActionKind::kPlayAnyway});
  EXPECT_THAT(moves(), testing::EndsWith("k8 a7"));
}

TEST_F(Playing, OnlyThePerfectLevelSaysThatItCannotBeBeaten) {
  for (const int level : {4, 5}) {
    apply(Start{play::Game({.rules = RuleSet::tictactoe(), .level = level})});
    EXPECT_EQ(text::prompt_text(session.language(), game_view()).empty(), level == 4);
  }
}

}  // namespace
}  // namespace inarow::session
