#include "session/session.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "support/scripted_session.hpp"

namespace inarow::session {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Sessions : public testing::Test, public test::ScriptedSession {
 protected:
  void start_for_two() { apply(Start{play::Game({.two_players = true})}); }

  /// A file takes the place of the folder of games, which fails even for root.
  void break_disk() const {
    std::filesystem::create_directories(store.folder());
    std::filesystem::rename(store.folder(), folder.path() / "aside");
    std::ofstream(store.folder()) << "in the way";
  }
  void mend_disk() const {
    std::filesystem::remove(store.folder());
    std::filesystem::rename(folder.path() / "aside", store.folder());
  }

  std::vector<std::string> saving_news() {
    session.update();
    std::vector<std::string> news;
    for (const Notice& notice : session.take_notices()) {
      if (std::holds_alternative<play::NotSaved>(notice)) news.emplace_back("not saved");
      if (std::holds_alternative<SavedAgain>(notice)) news.emplace_back("saved again");
    }
    return news;
  }
};

TEST_F(Sessions, AGameThatEndsDuringAnOutageIsSavedWhenItIsOver) {
  start_for_two();
  place("h8");
  break_disk();
  place("a1i8a2j8a3k8a4l8");
  EXPECT_THAT(saving_news(), ElementsAre("not saved"));
  EXPECT_THAT(saving_news(), IsEmpty());
  EXPECT_FALSE(game_view().saved);
  EXPECT_TRUE(session.until_update());
  const play::Game won = game();

  start_for_two();
  mend_disk();
  EXPECT_THAT(saving_news(), ElementsAre("saved again"));
  EXPECT_THAT(store.list().games, testing::Contains(testing::Field(&play::SavedGame::game, won)));
  break_disk();
  place("a1");
  EXPECT_THAT(saving_news(), ElementsAre("not saved"));
}

TEST_F(Sessions, TheLastAttemptToSaveIsAtExit) {
  break_disk();
  start_for_two();
  place("h8i9");
  mend_disk();
  session.close();
  EXPECT_EQ(store.list().games.size(), 1);
  EXPECT_THAT(last_words, IsEmpty());
}

TEST_F(Sessions, AGameThatIsLostAtExitIsPrinted) {
  break_disk();
  start_for_two();
  place("h8i9");
  session.close();
  EXPECT_THAT(last_words, ElementsAre(HasSubstr("h8i9")));
}

TEST_F(Sessions, AGamePlayedOnFromAReplayIsResumedWhereItStood) {
  start_for_two();
  place("h8a1i8a2j8a3k8a4l8");
  apply(Replay{game_view().id});
  EXPECT_EQ(session.view().resume, "");
  apply(GoTo{6});
  apply(PlayOn{});
  Session restarted(runner, launch);
  ASSERT_TRUE(restarted.apply(Resume{session.view().resume}));
  EXPECT_EQ(restarted.position().value(), game().position());
  ASSERT_TRUE(restarted.apply(Place{{0, 0}}));
  EXPECT_EQ(store.list().games.size(), 2);
}

TEST_F(Sessions, AStudyCoversTheGameWhoseClockWaits) {
  using namespace std::chrono_literals;
  apply(Start{play::Game({.two_players = true, .clock = play::TimeControl{60s, 0s}})});
  place("h8");
  const std::string id = game_view().id;
  apply(Review{});
  apply(Analyse{});
  place("a1");
  now += 1h;
  EXPECT_EQ(session.modes().size(), 3);
  EXPECT_EQ(session.view().resume, id);
  EXPECT_TRUE(std::holds_alternative<WrongMode>(session.apply(Resign{}).error()));
  apply(Back{});
  apply(Back{});
  EXPECT_EQ(moves(), "h8");
  EXPECT_THAT(game_view().clocks, ElementsAre(60s, 60s));
  apply(Back{});
  EXPECT_TRUE(std::holds_alternative<NoBoard>(session.apply(Undo{}).error()));
}

TEST_F(Sessions, ARematchOfACustomGameLeavesThePresetsLevel) {
  const int level = session.profile().settings().level;
  apply(StartChoice{{.level = 9}, std::string(kCustomChoice)});
  apply(Rematch{});
  apply(Rematch{8});
  EXPECT_EQ(game().setup().level, 8);
  EXPECT_EQ(session.profile().settings().custom.level, 8);
  EXPECT_EQ(session.profile().settings().level, level);
  EXPECT_TRUE(std::holds_alternative<play::SetupError>(session.apply(Rematch{11}).error()));
}

TEST_F(Sessions, ARecordWhoseRuleWasAssumedIsReadAgainInPlace) {
  apply(Open{"h8 i9 j8"});
  EXPECT_TRUE(session.view().record->rule_assumed);
  apply(SetRule{RuleSet::usual(Rule::kRenju)});
  EXPECT_FALSE(session.view().record->rule_assumed);
  EXPECT_EQ(game().rules().rule(), Rule::kRenju);
  EXPECT_EQ(moves(), "h8 i9 j8");
}

TEST_F(Sessions, ACommandWithoutArgumentsIsTakenExactlyWhenItIsOffered) {
  const std::vector<Command> commands{Undo{},       Redo{},      Hint{},        Analyse{},
                                      Review{},     PlayOn{},    MoveNow{},     SwapSides{},
                                      Resign{},     Rematch{},   TryAgain{},    ShowSolution{},
                                      NextPuzzle{}, NextBoard{}, RemovePuzzle{}};
  const std::vector<Command> openers{Start{play::Game()}, Open{"h8 i9 j8"}, Puzzles{}, Learn{},
                                     Start{play::Game({.two_players = true})}};
  Random random(11);
  int taken = 0;
  for (int step = 0; step < 400; ++step) {
    if (step % 10 == 0) apply(random.pick(openers));
    if (random.chance(0.3))
      std::ignore = session.apply(Place{{random.below(15), random.below(15)}});
    const Command& command = random.pick(commands);
    const Offers offers = session.view().offers;
    const bool offered = offers.contains(command.index()) && offers.at(command.index());
    ASSERT_EQ(session.apply(command).has_value(), offered) << step << ": " << command.index();
    taken += offered ? 1 : 0;
  }
  EXPECT_GT(taken, 50);
}

}  // namespace
}  // namespace inarow::session
