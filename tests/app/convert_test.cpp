#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;
using testing::Not;

/// What a refused conversion says.
std::string convert_refusal(const std::string& arguments, const std::string& input = "") {
  const auto run = test::run_inarow("convert " + arguments, input);
  EXPECT_EQ(run.status, 2) << arguments;
  EXPECT_EQ(run.out, "");
  return run.err;
}

TEST(Convert, APositionIsMovesAFileStandardInputOrNothing) {
  const test::ScratchFolder home;
  std::ofstream(home.path() / "misnamed.psq") << "(;SZ[19];B[jj])";
  const auto pos = [&](const std::string& operands) {
    return test::run_inarow(home, "convert " + operands + " --to pos", "H8, I9\r\n").out;
  };
  EXPECT_EQ(pos("h8i9j10"), "h8i9j10\n");
  EXPECT_EQ(pos("1. H8 -- 2.i9"), "h8--i9\n");
  EXPECT_EQ(pos("-1,0,0,0"), "g8h8\n");
  EXPECT_EQ(pos("-"), "h8i9\n");
  EXPECT_EQ(pos(""), "\n");
  EXPECT_EQ(pos("misnamed.psq --game renju"), "j10\n");
  EXPECT_EQ(pos("misnamed.psq -"), "j10\nh8i9\n");
  EXPECT_EQ(pos("b2a1 --size 4 --k 3"), "b2a1\n");
}

TEST(Convert, AMistypedFileNameIsAMissingFile) {
  for (const char* name : {"g1.sgf", "a1/b2", "game1", "h8.psq"}) {
    EXPECT_THAT(convert_refusal(name), testing::AllOf(HasSubstr(name), HasSubstr("no such file")));
  }
  EXPECT_THAT(convert_refusal("."), HasSubstr("it is a folder"));
}

TEST(Convert, AnIllegalLastMoveIsAWarningInARecordAndAnErrorWhenTyped) {
  const auto run = test::run_inarow("convert - --to pos", "h8 i9 h8");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "h8i9\n");
  EXPECT_THAT(run.err, HasSubstr("warning: standard input, move 3: h8 is already taken"));
  EXPECT_EQ(convert_refusal("h8 i9 h8"), "inarow: move 3: h8 is already taken\n");
  EXPECT_THAT(convert_refusal("- --lang zh", "h8 h8 i9"),
              HasSubstr("标准输入，第 2 手：h8 已被占用"));
}

TEST(Convert, PickChoosesOneGameOfSeveral) {
  const std::string games = "(;;B[hh])(;;B[aa])";
  EXPECT_EQ(test::run_inarow("convert - --to pos", games).out, "h8\na15\n");
  EXPECT_EQ(test::run_inarow("convert - --to pos --pick 2", games).out, "a15\n");
  EXPECT_THAT(test::run_inarow("convert - --to psq", games).err, HasSubstr("first of 2 games"));
  EXPECT_THAT(convert_refusal("- --pick 3", games), HasSubstr("from 1 to 2"));
}

TEST(Convert, ABadGameIsNamedAndTheOthersAreWritten) {
  const auto run = test::run_inarow("convert - --to pos", "(;;B[hh])(;;B[zz];W[aa])(;;B[aa])");
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.out, "h8\na15\n");
  EXPECT_THAT(run.err, HasSubstr("game 2, move 1"));
}

TEST(Convert, ALinkIsAPosition) {
  EXPECT_EQ(test::run_inarow("convert https://example.org/#/h8i9 --to pos").out, "h8i9\n");
  EXPECT_THAT(test::run_inarow("convert '#moves=s19&game=renju&size=19'").out,
              HasSubstr("SZ[19]RU[renju]"));
  EXPECT_THAT(convert_refusal("https://example.org/game/12"), HasSubstr("holds no moves"));
}

TEST(Convert, ADoubtNamesTheOptionThatSettlesIt) {
  const auto doubt = [](const std::string& input, const std::string& options = "") {
    return test::run_inarow("convert - " + options, input).err;
  };
  EXPECT_THAT(doubt("(;B[hh])"), HasSubstr("--game"));
  EXPECT_EQ(doubt("(;B[hh])", "--game renju"), "");
  EXPECT_THAT(doubt("(;PB[\xB1\x69];B[hh])"), HasSubstr("--charset"));
  EXPECT_THAT(doubt("7,7 8,6"), HasSubstr("--from xy"));
  EXPECT_THAT(doubt("h8 p1 a1"), HasSubstr("--no-i"));
  EXPECT_EQ(test::run_inarow("convert 7,7 8,6 --from xy --to pos").out, "h8i9\n");
  EXPECT_EQ(test::run_inarow("convert h8 p1 --no-i --to pos").out, "h8o1\n");
}

TEST(Convert, BadOptionsAndWhatAFormatCannotHoldAreNamed) {
  EXPECT_THAT(convert_refusal("h8 --to pdf"), HasSubstr("--to"));
  EXPECT_THAT(convert_refusal("h8 --game chess"), HasSubstr("--game"));
  EXPECT_THAT(convert_refusal("h8 --size 27"), HasSubstr("--size"));
  EXPECT_THAT(convert_refusal("h8 --from xml"), HasSubstr("--from"));
  EXPECT_THAT(convert_refusal("a1 --size 4"), HasSubstr("--k"));
  EXPECT_THAT(convert_refusal("h8--i9 --to psq"), HasSubstr("move 2 is a pass"));
}

TEST(Convert, AFilePastTheLimitIsRefusedUnread) {
  const test::ScratchFolder home;
  std::ofstream(home.path() / "huge.sgf") << "(;";
  std::filesystem::resize_file(home.path() / "huge.sgf", (256 << 20) + 1);
  EXPECT_THAT(test::run_inarow(home, "convert huge.sgf").err, HasSubstr("limit of 256 MB"));
}

TEST(Convert, ADiagramNumbersTheMovesAndKeepsNamesAsText) {
  const auto svg =
      test::run_inarow("convert - --to svg", "(;SZ[5]PB[<script>&\x1b]AB[aa];W[bb];B[cc])").out;
  EXPECT_THAT(svg, HasSubstr("&lt;script&gt;&amp;\uFFFD</text>"));
  EXPECT_THAT(svg, HasSubstr("<text x=\"84\" y=\"89\" fill=\"#1a1a1a\">1</text>"));
  EXPECT_THAT(svg, HasSubstr("<text x=\"120\" y=\"125\" fill=\"#fafafa\">2</text>"));
  EXPECT_THAT(svg, HasSubstr("<circle cx=\"48\" cy=\"48\""));
  EXPECT_THAT(svg, Not(HasSubstr("<text x=\"48\" y=\"53\"")));
}

}  // namespace
}  // namespace inarow
