#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kEveryCellInTurn = "11\n12\n13\n21\n22\n23\n31\n32\n33\n";

TEST(Classic, TheTranscriptHasThePromisedShape) {
  const auto run = test::run_inarow("classic --level 4", "1\n1 3\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("*************************\n**** 1.play   0.exit ****\n"
                                 "*************************\n> \n"
                                 "   |   |\n---|---|---\n   |   |\n---|---|---\n   |   |\n"
                                 "Your move (row column): \n"
                                 "   |   | *\n---|---|---\n   |   |\n---|---|---\n   |   |\n"
                                 "Computer's move\n"
                                 "   |   | *\n---|---|---\n   | # |\n---|---|---\n   |   |\n"
                                 "The computer takes the centre\n"));
}

TEST(Classic, IsWhatRunsWithoutATerminalAndASeedRepeatsIt) {
  const test::ScratchFolder home;
  std::string input;
  for (int game = 0; game < 3; ++game) input += std::string("1\n") + kEveryCellInTurn;
  const auto first = test::run_inarow(home, "classic --level 1 --seed 5", input).out;
  EXPECT_EQ(test::run_inarow(home, "--level 1 --seed 5", input).out, first);
  EXPECT_NE(test::run_inarow(home, "classic --level 1 --seed 6", input).out, first);
}

TEST(Classic, ResultWordsAppearOnlyAsResults) {
  const std::string chatter = "help\nx\ngames\n1\nhelp\nhint\n\nabc\n9 9\nundo\nmenu\n";
  for (const std::string language : {"en", "zh"}) {
    const auto out = test::run_inarow("classic --lang " + language, chatter).out;
    for (const auto* result : {"You win", "Computer wins", "Draw", "玩家赢", "电脑赢", "平局"}) {
      EXPECT_THAT(out, Not(HasSubstr(result)));
    }
  }
  const std::string game = std::string("1\n") + kEveryCellInTurn;
  EXPECT_THAT(test::run_inarow("classic --level 5 --seed 1", game).out,
              HasSubstr("\nComputer wins\n"));
  EXPECT_THAT(
      test::run_inarow("classic --two-players --lang zh", "1\n22\n11\n12\n32\n21\n23\n13\n31\n33\n")
          .out,
      HasSubstr("\n平局\n"));
}

TEST(Classic, TakesFullWidthInputAndChineseCommands) {
  const test::ScratchFolder home;
  const auto run = test::run_inarow(home, "classic --two-players",
                                    " １\r\n（２，２）\r\nＡ１\r\n悔棋\r\nC3 \r\n退出\r\n1 1\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(test::run_inarow(home, "convert data/inarow/games/*.sgf --to pos").out, "b2c3\n");
}

TEST(Classic, TheMenuChangesTheGameAndRemembersTheLanguage) {
  const test::ScratchFolder home;
  const auto out =
      test::run_inarow(home, "classic",
                       "2\nlevel 6\ngame renju\nlevel 6\nsize 9\nfirst computer\nlanguage zh\n")
          .out;
  EXPECT_THAT(out, AllOf(HasSubstr("Invalid choice"), HasSubstr("from 1 to 5"),
                         HasSubstr("Renju 9x9, level 6 (Skilled); first move: Computer")));
  EXPECT_THAT(test::run_inarow(home, "classic").out, HasSubstr("1.开始"));
  EXPECT_THAT(test::run_inarow(home, "classic --lang en").out, HasSubstr("1.play"));
}

TEST(Classic, SavesTheRunningClockHoweverItIsEnded) {
  for (const std::string signal : {"TERM", "HUP"}) {
    const test::ScratchFolder home;
    const auto run = test::run_shell(
        home, "mkfifo keys; '" INAROW_PROGRAM
              "' classic --two-players --clock 5+0 <keys >screen & "
              "exec 3>keys; printf '1\\na1\\n' >&3; "
              "until cp data/inarow/games/*.sgf before; do sleep 0.1; done; sleep 0.2; "
              "kill -" +
                  signal + " $!; wait $!; cmp before data/inarow/games/*.sgf");
    EXPECT_THAT(run.out + run.err, testing::ContainsRegex("differ|EOF")) << signal;
  }
}

TEST(Classic, ContinuesAndReplaysSavedGamesWhichGamesCounts) {
  const test::ScratchFolder home;
  test::run_inarow(home, "classic --two-players", "1\na1\na2\nb1\n");
  EXPECT_THAT(test::run_inarow(home, "classic", "continue\nb2\nc1\n").out,
              HasSubstr("Player 1 wins"));
  test::run_inarow(home, "classic", "replay 1\n\n\nplay\nc3\n");
  std::ofstream(home.path() / "data/inarow/games/torn.sgf") << "(;B[";

  const auto listed = test::run_inarow(home, "games --json");
  EXPECT_THAT(listed.err, HasSubstr("torn.sgf"));
  const auto document = nlohmann::json::parse(listed.out);
  EXPECT_EQ(document["games"][0]["moves"], "a1a2c3");
  EXPECT_EQ(document["totals"], nlohmann::json::parse(R"([{"game": "tictactoe", "width": 3,
    "height": 3, "k": 3, "level": null, "wins": 1, "draws": 0, "losses": 0, "unfinished": 1}])"));
}

TEST(Classic, PlaysOnFromAPositionAndRefusesAForbiddenPoint) {
  const auto out = test::run_inarow("play --game renju f8a1g8a3h9a5h10a7", "8 8\n").out;
  EXPECT_THAT(out, AllOf(HasSubstr(" 1   2   3"),
                         HasSubstr("(8, 8) is forbidden for Black: double three")));
}

TEST(Classic, PlaysSwap2InEitherRoleAgainstTheEngine) {
  const std::string options =
      "classic --game standard --opening swap2 --level 1 --seed 2 --nodes 2000";
  EXPECT_THAT(test::run_inarow(options, "1\nh8\nh9\na1\n").out,
              testing::ContainsRegex("Computer (takes|adds)"));
  EXPECT_THAT(test::run_inarow(options + " --first computer", "1\nblack\n").out,
              AllOf(HasSubstr("black, white or add?"), HasSubstr("Black is * and White is #")));
}

TEST(Classic, RefusesBadOptionsByName) {
  for (const std::string option : {"--first me", "--level 6", "--opening swap2", "--clock soon"}) {
    const auto run = test::run_inarow("classic " + option);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(option.substr(0, option.find(' '))));
  }
}

}  // namespace
}  // namespace inarow
