#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace inarow::app {
namespace {

nlohmann::json opening_output(const std::string& arguments, const std::string& input = "") {
  const test::Finished run = test::run_inarow(arguments + " --json --nodes 2000", input);
  EXPECT_EQ(run.status, 0) << run.err;
  return nlohmann::json::parse(run.out);
}

TEST(OpeningCommand, NamesTheOpeningAndGivesOffersAfterFourStones) {
  const auto three = opening_output("opening h8g8g7");
  EXPECT_EQ(three["code"], "D4");
  EXPECT_EQ(three["name"], "Kagetsu");
  EXPECT_EQ(three["offers"].size(), 0);
  EXPECT_EQ(opening_output("opening h8h9h7h6 --offers 3")["offers"].size(), 3);
  EXPECT_EQ(opening_output("opening h8h9h7h6a1a2 --offers 3")["offers"].size(), 3);
  const auto unnamed = opening_output("opening a1h9h7h6");
  EXPECT_TRUE(unnamed["code"].is_null());
  EXPECT_EQ(unnamed["offers"].size(), 10);
  EXPECT_EQ(test::run_inarow("opening h8h9h7h6 --offers 0").status, 2);
}

TEST(OpeningCommand, AnalysisNamesItTooAndListsTenFifthMovesUnlessToldHowMany) {
  const auto analysis = opening_output("analyze h8h9h7h6 --game renju");
  EXPECT_EQ(analysis["opening"]["code"], "D8");
  EXPECT_EQ(analysis["lines"].size(), 10);
  EXPECT_EQ(opening_output("analyze h8h9h7h6 --game renju --lines 2")["lines"].size(), 2);
}

TEST(OpeningCommand, ReviewReadsTheOffersOfAnotherProgramsRecord) {
  const auto mistake = opening_output(
      "review - --game renju", "(;SZ[15]5A[I6,O1];B[hh];W[hg];B[hj];W[if];B[ij])")["mistakes"][0];
  EXPECT_EQ(mistake["ply"], 5);
  EXPECT_EQ(mistake["side"], "white");
  EXPECT_EQ(mistake["blames"], "choice");
  EXPECT_EQ(mistake["better"], "o1");
}

}  // namespace
}  // namespace inarow::app
