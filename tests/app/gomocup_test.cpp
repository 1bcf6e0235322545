#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "os/child_process.hpp"
#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// A running program that a test talks to.
class LiveProgram {
 public:
  explicit LiveProgram(std::vector<std::string> words)
      : process_(os::ChildProcess::start(std::move(words)).value()) {}

  /// Sends `lines`, and returns what comes back up to a match of `pattern`, or to the end.
  std::string ask(std::string_view lines, const std::string& pattern) {
    process_.write(lines);
    const auto deadline = Clock::now() + std::chrono::seconds(120);
    std::string heard;
    while (!testing::Value(heard, ContainsRegex(pattern))) {
      const auto more = process_.read(deadline);
      if (!more) break;
      heard += *more;
    }
    return heard;
  }
  int exit_status() { return process_.finish(std::chrono::seconds(120)).value().number; }

 private:
  os::ChildProcess process_;
};

std::string without_brain_messages(const std::string& output) {
  std::istringstream lines(output);
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("MESSAGE")) kept += line + '\n';
  }
  return kept;
}

TEST(Brain, StopsOnRequestAndExitsDuringAnEndlessSearch) {
  const std::string move = "(^|\n)[0-9]+,[0-9]+\n";
  LiveProgram brain({INAROW_BRAIN});
  EXPECT_EQ(brain.ask("START 15\r\nINFO show_detail 1\r\n", "\n"), "OK\n");
  for (const std::string stop : {"YXSTOP\n", "INFO timeout_turn 0\n", "END\n"}) {
    brain.ask("INFO timeout_turn 1000000\nBOARD\n7,7,1\n8,8,2\nDONE\n", "REALTIME");
    if (stop == "END\n") {
      brain.ask(stop, "never");
    } else {
      EXPECT_THAT(brain.ask(stop, move), ContainsRegex(move));
    }
  }
  EXPECT_EQ(brain.exit_status(), 0);
}

TEST(Brain, AnswersAScriptInOrderAndRepeatsItselfUnderANodeLimit) {
  const std::string game =
      "START 15\nBOARD\n7,7,1\n8,8,2\nDONE\nTURN 0,0\nTURN 0,0\nSWAP2BOARD\nDONE\n"
      "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n7,7,1\n9,9,1\n5,9,1\nDONE\n";
  const auto run =
      test::run_shell({}, INAROW_BRAIN, "INFO max_node 2000\n" + game + game + "END\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, ContainsRegex("MESSAGE depth [0-9]+ nodes [0-9]+ nps "));
  const std::string replies = without_brain_messages(run.out);
  const std::string half = replies.substr(replies.size() / 2);
  EXPECT_EQ(replies, half + half);
  EXPECT_THAT(half, testing::MatchesRegex("OK\n([0-9]+,[0-9]+\n){2}ERROR 0,0 is taken\n"
                                          "([0-9]+,[0-9]+[ \n]){3}4,0\n"));
}

TEST(Brain, TheEngineCommandPlaysALevelOfAnyGame) {
  const auto run = test::run_inarow("engine --game tictactoe --level 5",
                                    "START 3\nBOARD\n0,0,2\n1,1,1\n1,0,2\nDONE\n");
  EXPECT_EQ(without_brain_messages(run.out), "OK\n2,0\n");
}

TEST(MatchCommand, PlaysAProgramThenResumesOnlyTheSameMatch) {
  const test::ScratchFolder home;
  std::ofstream(home.path() / "book") << "0,0, 1,1\n-1,0, 1,0, 0,2\n";
  const std::string match = "match '" INAROW_BRAIN
                            "' random --nodes 200 --openings book --out m.json --sgf m.sgf --json ";
  EXPECT_EQ(test::run_inarow(home, match + "--games 2").status, 0);
  EXPECT_THAT(test::run_inarow(home, match + "--games 4").err, HasSubstr("add --resume"));
  EXPECT_THAT(test::run_inarow(home, match + "--resume --nodes1 9").err,
              HasSubstr("setup/players/0/nodes"));

  const auto resumed = test::run_inarow(home, match + "--games 4 --resume --concurrency 2");
  EXPECT_THAT(resumed.err, testing::AllOf(HasSubstr("4/4"), testing::Not(HasSubstr("game 1:"))));
  EXPECT_EQ(resumed.out, test::read_text(home.path() / "m.json"));
  const auto report = nlohmann::json::parse(resumed.out);
  EXPECT_EQ(report["wins"], 4);
  EXPECT_EQ(report["games"][3]["opening"], "g8i8h6");
  EXPECT_THAT(test::read_text(home.path() / "m.sgf"), HasSubstr("GN[4]PB[random]"));
}

TEST(MatchCommand, ARoundRobinGivesACrossTableAndStandings) {
  const test::ScratchFolder home;
  const std::string match =
      "match true random extend-and-block --name1 哑巴 --opening swap2 --seed 1 --games 2 --out "
      "m.json ";
  EXPECT_THAT(
      test::run_inarow(home, match).out,
      testing::StartsWith("   Player             Elo    ±  Points  Games    1    2    3\n"
                          "1  extend-and-block  +284  361     4.0      4    -  2.0  2.0\n"
                          "2  random              +0  275     2.0      4  0.0    -  2.0\n"
                          "3  哑巴              -284  361     0.0      4  0.0  0.0    -\n"));
  const auto report =
      nlohmann::json::parse(test::run_inarow(home, match + "--resume --games 4 --json").out);
  ASSERT_EQ(report["standings"].size(), 3U);
  EXPECT_EQ(report["standings"][0]["name"], "extend-and-block");
  EXPECT_EQ(report["standings"][0]["points"], 8);
  EXPECT_EQ(report["pairings"][0]["losses"], 4);
}

TEST(MatchCommand, LogsStandardErrorAsTextAndGivesAFolderAndRenjusMoveLimit) {
  const test::ScratchFolder home;
  std::ofstream(home.path() / "engine") << "printf 'oh \\033[31mno' >&2; read -r _; echo OK\n";
  const auto run = test::run_inarow(
      home, "match 'sh engine' random --game renju --games 1 --opening-stones 0 --log log --json");
  EXPECT_EQ(nlohmann::json::parse(run.out)["setup"]["draw_after"], 200);
  const std::string log = test::read_text(home.path() / "log");
  EXPECT_THAT(log, testing::ContainsRegex("\n1 sh engine ! oh [^\033]*31mno\n"));
  EXPECT_THAT(log, testing::ContainsRegex("< INFO folder /.*/data/inarow/engines\n"));
  EXPECT_TRUE(std::filesystem::is_directory(home.path() / "data/inarow/engines"));
}

TEST(MatchCommand, NamesTheStepThatFailedInBothLanguages) {
  const std::string match =
      "match random 'sh -c \"exit 7\"' --name2 bad --games 2 --opening-stones 0";
  const auto run = test::run_inarow(match);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("2 × bad exited at START with status 7, first in game 1"));
  EXPECT_THAT(test::run_inarow(match + " --lang zh").out,
              HasSubstr("bad 在 START 时退出（状态 7）"));
}

TEST(MatchCommand, RefusesBadUsageBeforePlaying) {
  const test::ScratchFolder home;
  std::ofstream(home.path() / "book") << "h8i9\nh8g7h8\n";
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"random", "two players"},
           {"random level:11", "from 1 to 10"},
           {"random ./absent", "cannot run './absent'"},
           {"random random --sprt 5,0", "--sprt"},
           {"random random random --sprt 0,5", "two players, and no more"},
           {"random random random --games 400000", "at most 333333"},
           {"random random --opening swap2 --openings book", "--openings does not go with Swap2"},
           {"random random --opening swap2 --game tictactoe", "Swap2 needs five"},
           {"random random --info1 hash", "KEY=VALUE"},
           {"random random --openings book", "h8 is already taken"},
           {"random random --sgf book", "book exists"},
           {"random random --out book --resume", "not a saved match"},
           {"random random --out book/m.json", "cannot write"}}) {
    const auto run = test::run_inarow(home, "match " + arguments);
    EXPECT_EQ(run.status, 2) << arguments;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
  EXPECT_EQ(test::read_text(home.path() / "book"), "h8i9\nh8g7h8\n");
}

TEST(MatchCommand, WritesOpeningsThatAMatchCanUse) {
  const test::ScratchFolder home;
  test::run_inarow(home, "match --write-openings book --size 9 --count 2 --nodes 1000");
  EXPECT_THAT(test::read_text(home.path() / "book"),
              testing::MatchesRegex("(([a-i][1-9]){3,4}\n){2}"));
  EXPECT_EQ(test::run_inarow(home, "match random random --size 9 --games 4 --openings book").status,
            0);
}

TEST(MatchCommand, TakesEachSetOfEvenOpenings) {
  for (const auto& [name, game] : {std::pair<std::string, std::string>{"gomoku", "gomoku"},
                                   {"gomoku-20", "gomoku --size 20"},
                                   {"standard", "standard"},
                                   {"renju", "renju"},
                                   {"caro", "caro"}}) {
    const test::ScratchFolder home;
    const std::string path = INAROW_ROOT "/benchmarks/openings/" + name + ".txt";
    EXPECT_EQ(std::ranges::count(test::read_text(path), '\n'), 500) << name;
    const std::string match = "match random random --games 2 --openings '" + path + "' --game ";
    const auto run = test::run_inarow(home, match + game);
    EXPECT_EQ(run.status, 0) << run.err;
  }
}

TEST(MatchCommand, WritesEvenOpeningsOnlyByNodes) {
  const test::ScratchFolder home;
  const std::string write = "match --write-openings - --size 9 --count 2 --even 70 ";
  EXPECT_THAT(test::run_inarow(home, write + "--nodes 2000").out,
              testing::MatchesRegex("(([a-i][1-9]){5,7}\n){2}"));
  EXPECT_THAT(test::run_inarow(home, write + "--time 1").err, testing::HasSubstr("not by --time"));
  EXPECT_EQ(test::run_inarow(home, "match random random --even 65").status, 2);
}

TEST(MatchCommand, LeavesNoProcessBehindHoweverItIsEnded) {
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}, {"KILL", 137}}) {
    // The engine and its child hold the named pipe open, so `cat` ends only when both are gone.
    // Once it has started, the engine signals the match.
    const test::ScratchFolder home;
    std::ofstream(home.path() / "engine")
        << "trap '' HUP INT TERM\nread -r _\nexec 3>alive\nsleep 600 &\necho OK\nread -r _\nkill -"
        << signal << " $PPID\nwait\n";
    const auto run =
        test::run_shell(home, "mkfifo alive; timeout 120 cat alive & '" INAROW_PROGRAM
                              "' match 'sh engine' random --time 600 --opening-stones 0;"
                              "echo $?; wait $!");
    EXPECT_THAT(run.out, testing::EndsWith(std::to_string(status) + "\n")) << signal;
    EXPECT_EQ(run.status, 0) << signal;
  }
}

}  // namespace
}  // namespace inarow
