#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "support/shell.hpp"

namespace inarow {
namespace {

/// A shell in a tmux server of its own, 80 by 24.
class RealTerminal : public testing::Test {
 protected:
  RealTerminal() {
    tmux("-f /dev/null new-session -d -x 80 -y 24 \"env PS1=ready: HISTFILE= bash --norc\"");
  }
  ~RealTerminal() override { tmux("kill-server"); }

  std::string tmux(const std::string& command) {
    return test::run_shell(home_, "tmux -u -S tmux.socket " + command).out;
  }
  void keys(const std::string& names) { tmux("send-keys " + names); }

  /// Runs the program, leaving its process id in `pid` and the terminal's modes in `modes`.
  void launch(const std::string& arguments, const std::string& environment = "") {
    std::ofstream(home_.path() / "launch") << "ulimit -c 0; stty -g >modes; echo $$ >pid; exec env "
                                           << environment << " '" INAROW_PROGRAM "' " << arguments;
    keys("'clear; bash launch' Enter");
  }

  template <class Condition>
  static bool eventually(Condition holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!holds()) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
  }

  testing::AssertionResult shows(const std::string& words) {
    if (eventually([&] { return tmux("capture-pane -p").find(words) != std::string::npos; })) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "no '" << words << "' in\n" << tmux("capture-pane -p");
  }

  bool is_given_back() {
    return eventually([&] {
      return tmux("display -p '#{alternate_on}#{cursor_flag}#{mouse_any_flag}'") == "010\n";
    });
  }

  test::ScratchFolder home_;
};

TEST_F(RealTerminal, TwoPeoplePlayAWholeGameFromTheTitleScreen) {
  launch("");
  ASSERT_TRUE(shows("Two players 19x19"));
  keys("6");
  for (int i = 0; i < 4; ++i) keys("Space Down Enter W d");
  keys("Space");
  ASSERT_TRUE(shows("Player 1 wins: 5 in a row, j10 to n10"));
  keys("Escape");
  ASSERT_TRUE(shows("Past games"));
  keys("Escape");
  EXPECT_TRUE(is_given_back());
}

TEST_F(RealTerminal, TheComputerWinsTicTacToeInChineseWhereNoSuchLocaleExists) {
  launch("play --game tictactoe a1a2b1b2c3 --first computer", "LC_ALL=zh_CN.UTF-8");
  EXPECT_TRUE(shows("电脑赢：a2 至 c2 连成 3 子"));
}

TEST_F(RealTerminal, KeysWorkWhileTheEngineThinksAndMoveNowEndsIt) {
  launch("play h8i9j8 --first computer --level 10 --time 1000");
  ASSERT_TRUE(shows("Computer is thinking"));
  keys("b");
  ASSERT_TRUE(shows("sound: off"));
  keys("m");
  EXPECT_TRUE(shows("Your move"));
}

TEST_F(RealTerminal, ALostGameIsReviewedTriedAgainAndExported) {
  launch("play --game tictactoe --two-players a1b2c3a3c1b1");
  ASSERT_TRUE(shows("Player 1 to move"));
  keys("d Space");
  ASSERT_TRUE(shows("Review this game"));
  keys("e");
  ASSERT_TRUE(shows("Move 4, O a3: lost the game"));
  keys("End");
  ASSERT_TRUE(shows("Refutation  a3 c1"));
  keys("t Left Down Down Right Enter");
  ASSERT_TRUE(shows("Not c1"));
  keys("t Up Enter");
  ASSERT_TRUE(shows("c2 works (proven)"));
  keys("o");
  ASSERT_TRUE(shows("Saved as"));
  EXPECT_THAT(test::run_shell(home_, "cat data/inarow/reviews/*.sgf").out,
              testing::HasSubstr("lost the game"));
  EXPECT_EQ(test::run_inarow(home_, "convert data/inarow/reviews/*.sgf --to pos").out,
            "a1b2c3a3c1b1c2\n");
}

TEST_F(RealTerminal, AMissedWinBecomesAPuzzleWhoseSolvingIsSaved) {
  launch("play --game tictactoe --two-players a1a2b1b2a3");
  ASSERT_TRUE(shows("Player 2 to move"));
  keys("e");
  ASSERT_TRUE(shows("Press k"));
  keys("k");
  ASSERT_TRUE(shows("joined your puzzles"));
  keys("C-c");
  ASSERT_TRUE(is_given_back());
  launch("puzzle --lang zh --moves 1");
  ASSERT_TRUE(shows("1 步取胜"));
  keys("h");
  ASSERT_TRUE(shows("下一步就能赢"));
  keys("Down Down Right Right Enter");
  ASSERT_TRUE(shows("解出来了"));
  EXPECT_THAT(test::run_inarow(home_, "puzzle --json").out, testing::HasSubstr("\"solved\":1,"));
}

TEST_F(RealTerminal, AnalysisFindsTheWinInAPositionThatWasSetUp) {
  launch("--ascii");
  ASSERT_TRUE(shows("Analysis board"));
  keys("x p Space Space d Space Space d Space Space p c");
  ASSERT_TRUE(shows("White to move wins by force"));
  ASSERT_TRUE(shows("win in 2"));
  keys("u");
  EXPECT_TRUE(shows("Black to move"));
}

TEST_F(RealTerminal, EscCancelsAReviewAndTheGameGoesOn) {
  launch("play h8i9j8i8i7g9h9 --nodes 100000000000");
  ASSERT_TRUE(shows("Your move"));
  keys("e");
  ASSERT_TRUE(shows("going through the game"));
  keys("Escape");
  ASSERT_TRUE(shows("Your move"));
  keys("w w w Space");
  EXPECT_TRUE(shows("Move 9"));
}

TEST_F(RealTerminal, ResizingRedrawsAndAnAsciiLocaleGetsAscii) {
  launch("--game gomoku --two-players", "LC_ALL=C NO_COLOR=1");
  ASSERT_TRUE(shows("Player 1 to move"));
  keys("Space Right Enter");
  ASSERT_TRUE(shows("X[O]"));
  EXPECT_THAT(tmux("capture-pane -p -e"), testing::Not(testing::ContainsRegex("\\[[34][0-8]")));
  tmux("resize-window -x 40 -y 10");
  ASSERT_TRUE(shows("50x16"));
  tmux("resize-window -x 80 -y 24");
  EXPECT_TRUE(shows("X[O]"));
}

TEST_F(RealTerminal, SuspendingGivesTheTerminalBackAndTheGameReturns) {
  launch("--game gomoku");
  ASSERT_TRUE(shows("Your move"));
  keys("C-z");
  ASSERT_TRUE(shows("Stopped"));
  EXPECT_TRUE(is_given_back());
  keys("fg Enter");
  ASSERT_TRUE(shows("Your move"));
  keys("Up");
  EXPECT_TRUE(shows("cursor h9"));
}

TEST_F(RealTerminal, EverySignalLeavesTheTerminalUsableAndTheGameSaved) {
  for (const std::string signal : {"INT", "HUP", "TERM", "ABRT"}) {
    launch("--game gomoku --two-players");
    ASSERT_TRUE(shows("Player 1 to move"));
    keys("Space");
    ASSERT_TRUE(shows("Player 2 to move"));
    test::run_shell(home_, "kill -" + signal + " $(cat pid)");
    ASSERT_TRUE(is_given_back()) << signal;
    ASSERT_TRUE(shows("ready:"));
    keys("'stty -g | cmp - modes && echo same-$((1))' Enter");
    ASSERT_TRUE(shows("same-1")) << signal;
  }
  EXPECT_EQ(test::run_inarow(home_, "convert data/inarow/games/*.sgf --to pos").out,
            "h8\nh8\nh8\nh8\n");
}

}  // namespace
}  // namespace inarow
