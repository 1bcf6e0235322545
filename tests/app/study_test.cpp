#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "coach/puzzle.hpp"
#include "support/shell.hpp"

namespace inarow::app {
namespace {

using testing::HasSubstr;

nlohmann::json study_json(const std::string& arguments, const std::string& input = "") {
  const test::Finished run = test::run_inarow(arguments + " --json", input);
  EXPECT_EQ(run.status, 0) << run.err;
  return nlohmann::json::parse(run.out);
}

/// Sends Ctrl-C once the command, which would run for ten minutes, has had time to catch it.
test::Finished run_until_interrupted(const std::string& arguments) {
  test::Finished run{};
  for (int seconds = 1; seconds <= 64 && run.out.empty(); seconds *= 2) {
    run = test::run_shell({}, "timeout --preserve-status -s INT " + std::to_string(seconds) +
                                  " '" INAROW_PROGRAM "' " + arguments + " --time 600");
  }
  return run;
}

TEST(AnalyzeCommand, GivesTheLinesAskedFor) {
  const auto one = study_json("analyze h8i9 --nodes 2000");
  EXPECT_EQ(one["outcome"], "unknown");
  EXPECT_EQ(one["lines"].size(), 1);
  EXPECT_EQ(one["best"], one["lines"][0]["moves"][0]);
  EXPECT_EQ(study_json("analyze h8i9 --nodes 2000 --lines 4")["lines"].size(), 4);
  EXPECT_EQ(study_json("analyze --game tictactoe")["outcome"], "draw");
}

TEST(SolveCommand, FindsFoursThreatsAndTheAnswerToATypedDefence) {
  EXPECT_EQ(study_json("solve h8a1i8a3j8a5 --fours")["method"], "vcf");
  EXPECT_EQ(study_json("solve f8a1g8o1h7a15h6o14 --fours")["outcome"], "unknown");
  EXPECT_EQ(test::run_inarow("solve --game tictactoe --fours").status, 2);
  EXPECT_THAT(test::run_inarow("solve h8a1i8a3j8 --threat").out,
              HasSubstr("If White passes: Black wins by continuous fours (VCF), within 2 moves."));
  const auto walked = test::run_inarow("solve f8a1g8o1h7a15h6o14 --walk", "h8\no15\n\n").out;
  EXPECT_THAT(walked, HasSubstr("h8 is already taken"));
  EXPECT_THAT(walked, HasSubstr("1.h8 2.o15 3."));
  EXPECT_THAT(walked, HasSubstr("Black won"));
}

TEST(DefendCommand, JudgesEveryLegalMove) {
  const auto points = study_json("defend a1b2c3 --game tictactoe")["points"];
  ASSERT_EQ(points.size(), 6);
  for (const auto& point : points) {
    EXPECT_EQ(point["outcome"], point["move"] == "a3" || point["move"] == "c1" ? "loss" : "draw");
  }
  EXPECT_THAT(test::run_inarow("defend a1b2c3 --game tictactoe").out,
              HasSubstr("Draws          a2 b1 b3 c2"));
}

TEST(AnalyzeCommand, ReportsAFinishedGame) {
  const auto over = study_json("analyze a1a2b1b2c1 --game tictactoe");
  EXPECT_EQ(over["outcome"], "loss");
  EXPECT_TRUE(over["best"].is_null());
  EXPECT_EQ(test::run_inarow("analyze a1a2b1b2c1 --game tictactoe").out,
            "The game is over: X won.\n");
}

TEST(AnalyzeCommand, PrintsWhatItHasWhenInterrupted) {
  const test::Finished run = run_until_interrupted("analyze h8i9 --json");
  EXPECT_EQ(run.status, 0);
  EXPECT_TRUE(nlohmann::json::parse(run.out)["best"].is_string());
}

TEST(SolveCommand, SolvesSmallAndLargeBoards) {
  EXPECT_EQ(study_json("solve --size 4x3 --k 3")["outcome"], "win");
  EXPECT_EQ(study_json("solve --size 4 --k 4")["outcome"], "draw");
  const auto win = study_json("solve h8a1i8a3j8a5");
  EXPECT_EQ(win["outcome"], "win");
  EXPECT_EQ(win["line"].size(), 3);
  EXPECT_EQ(study_json("solve h8i9 --nodes 1000")["outcome"], "unknown");
  EXPECT_THAT(test::run_inarow("solve h8a1i8a3j8a5k8 --lang zh").out, HasSubstr("白方先行，必败"));
}

TEST(ReviewCommand, ReviewsSeveralGamesInOneDocument) {
  const auto review = study_json("review - --game tictactoe",
                                 "(;GM[4]SZ[3];B[ac];W[bb];B[ca];W[aa])(;GM[4]SZ[3];B[bb];W[aa])");
  ASSERT_EQ(review["games"].size(), 2);
  EXPECT_TRUE(review["games"][1]["mistakes"].empty());
  const auto& mistake = review["mistakes"].at(0);
  EXPECT_EQ(mistake["ply"], 4);
  EXPECT_EQ(mistake["move"], "a3");
  EXPECT_THAT(mistake["better"].get<std::string>(), testing::AnyOf("a2", "b1", "b3", "c2"));
  EXPECT_TRUE(mistake["decisive"] == true && mistake["proven"] == true);
  EXPECT_THAT(mistake["text"].get<std::string>(), HasSubstr("fork"));
}

TEST(ReviewCommand, WritesNotesAndPuzzles) {
  const test::ScratchFolder home;
  const auto run = test::run_inarow(home, "review b2b1b3 --game tictactoe --sgf out.sgf --puzzles");
  EXPECT_THAT(run.out, HasSubstr("Move 3, X b3: missed a forced win (proven)"));
  EXPECT_THAT(test::read_text(home.path() / "out.sgf"), HasSubstr("b3 only draws"));
  EXPECT_THAT(test::read_text(home.path() / "data/inarow/puzzles.txt"), HasSubstr("\nown "));
  EXPECT_EQ(test::run_inarow(home, "convert out.sgf --to pos").out, "b2b1b3\n");
}

TEST(ReviewCommand, CanBeCancelled) {
  const test::Finished run = run_until_interrupted("review h8i9j10 --json");
  EXPECT_EQ(nlohmann::json::parse(run.out)["cancelled"], true);
}

TEST(MakePuzzlesCommand, IsRepeatable) {
  const std::string made = test::run_inarow("make-puzzles --kind fours --count 1 --seed 3").out;
  EXPECT_TRUE(coach::read_puzzle(made.substr(0, made.find('\n'))));
  EXPECT_EQ(test::run_inarow("make-puzzles --kind fours --count 1 --seed 3").out, made);
}

}  // namespace
}  // namespace inarow::app
