#include "records/sgf.hpp"

#include "base/strings.hpp"
#include "records/limits.hpp"
#include "records/reading.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Sgf, ReadsWhatProgramsReallyWrite) {
  for (const char* sgf : {
           "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])",
           "(;GM[1]SZ[15:15];B[hh];W[ig];B[jf];)",
           "(;US[a site]5A[G7，I7]SW[True];B[hh];W[ig];B[jf])trailing words",
           "(;GM[4]C[all in the root]B[hh]W[ig]B[jf])",
           "A title\r\n\r\n(\r\n ; GM [5]\r\n\t;B[hh] ;W [ig]\r\n(;B[jf])(;B[aa]))",
           "(;SiZe[15];Black[hh];White[ig];b[JF])",
           "(;SZ[];C[see [1] and [2]]B[hh];C[a \\] b\\\\]W[ig];B[jf])",
           "(;SZ[15];B[hh];W[ig];B[jf](;)(;W[jf];B[jf];B[jf]))",
       }) {
    EXPECT_EQ(reading(sgf), "h8i9j10") << sgf;
  }
}

TEST(Sgf, TtIsAPassOnlyWhereItIsNoPoint) {
  EXPECT_EQ(reading("(;;B[hh];W[tt];B[ig];W[])"), "h8--i9--");
  EXPECT_EQ(reading("(;B[tt]SZ[19])"), "--");
  EXPECT_EQ(reading("(;SZ[20];B[tt])"), "t1");
}

TEST(Sgf, AFaultInOneGameLeavesTheOthers) {
  EXPECT_EQ(reading("(;;B[hh])\n(;;B[aa];W[aa];B[bb])\n(;SZ[19];B[jj])"),
            "h8 | error: game 2, move 2: a15 is already taken | j10");
}

TEST(Sgf, FaultsNameThePlaceAndTheCause) {
  EXPECT_EQ(reading("(;;B[hh]\n;W[i"), "error: line 2, move 1: the record is cut short");
  EXPECT_EQ(reading("(;;B[hh];W[ig]"), "error: line 1, move 2: the record is cut short");
  EXPECT_EQ(reading("(;;B[hh];W[i9];B[aa])"), "error: line 1, move 2: 'W[i9]' cannot be read");
  EXPECT_EQ(reading("(;;B[hh]);W[ig])"), "error: line 1: unexpected ';W[ig])'");
  EXPECT_EQ(reading("(;;B[hh]?;W[ig])"), "error: line 1, move 1: unexpected '?;W[ig])'");
  EXPECT_EQ(reading("(;SZ[big])"), "error: line 1: 'SZ[big]' cannot be read");
  EXPECT_EQ(reading("(;SZ[52])"), "error: a board is from 3x3 to 26x26, not 52x52");
  EXPECT_THAT(reading("(;;B[hh];B[ig];W[aa])"), HasSubstr("move 2: i9 is played out of turn"));
  EXPECT_EQ(reading("(;AB[hh]AW[hh])"), "error: the set-up stone h8 is already taken");
  EXPECT_EQ(reading("(;AB[pa])"), "error: the set-up stone p15 is off the 15x15 board");
}

TEST(Sgf, SetUpStonesMayLeaveEitherSideToMove) {
  const auto to_move = [](const char* sgf) { return game_in(sgf).position.to_move(); };
  EXPECT_EQ(to_move("(;AB[hh][ii]AW[aa])"), Side::kWhite);
  EXPECT_EQ(to_move("(;AB[hh]AW[aa])"), Side::kBlack);
  EXPECT_EQ(to_move("(;AB[hh][ii][jj]PL[B])"), Side::kBlack);
  EXPECT_EQ(to_move("(;PL[W]AB[hh]AW[aa])"), Side::kWhite);
  EXPECT_EQ(to_move("(;;AB[hh]AW[aa];W[bb])"), Side::kBlack);
  EXPECT_EQ(to_move("(;;W[bb])"), Side::kBlack);
  EXPECT_EQ(game_in("(;AB[aa:cb];W[hh];AE[aa][hh])").position.stone_count(), 5);
}

TEST(Sgf, TheRuleIsFreeText) {
  const auto rule = [](const std::string& root) {
    return game_in("(;" + root + ")").position.rules().rule();
  };
  EXPECT_EQ(rule("RU[4]"), Rule::kRenju);
  EXPECT_EQ(rule("RU[1]"), Rule::kStandard);
  EXPECT_EQ(rule("RU[Soosyrv-8]"), Rule::kRenju);
  EXPECT_EQ(rule("RU[有禁手]"), Rule::kRenju);
  EXPECT_EQ(rule("RU[无禁手]"), Rule::kFreestyle);
  EXPECT_EQ(rule("GM[5]GN[Renju, rated]"), Rule::kRenju);
  EXPECT_EQ(rule("GM[4]GN[Not renju]"), Rule::kFreestyle);
  EXPECT_EQ(reading("(;RU[Japanese];B[hh])"),
            "h8 | warning: the rule 'Japanese' is not known and was ignored");
}

TEST(Sgf, OnlyAKnownRuleIsWritten) {
  const auto written = [](const char* sgf, const ReadOptions& options = {}) {
    return write_sgf(game_in(sgf, options).record);
  };
  const ReadOptions caro{.rules = {.game = game_named("caro")}};
  EXPECT_THAT(written("(;;B[hh])"), Not(HasSubstr("RU[")));
  EXPECT_THAT(written("(;RU[Soosyrv-8])"), HasSubstr("RU[Soosyrv-8]"));
  EXPECT_THAT(written("(;RU[Soosyrv-8])", caro), HasSubstr("RU[caro]"));
}

TEST(Sgf, NamesAndCommentsStayText) {
  Record record;
  record.set_header(key::kBlackName, "x];B[aa]\\");
  record.add_comment(kRoot, "red\x1b[31m\r\nnext \xff");
  const auto game = game_in(write_sgf(record));
  EXPECT_EQ(game.position.stone_count(), 0);
  EXPECT_EQ(game.record.header(key::kBlackName), "x];B[aa]\\");
  EXPECT_EQ(game.record.comment(kRoot), "red\uFFFD[31m\nnext \uFFFD");
}

TEST(Sgf, ANameIsWrittenOnceInANode) {
  EXPECT_THAT(write_sgf(game_in("(;;B[hh]LB[aa:1]C[one]LB[bb:2]C[two])").record),
              HasSubstr(";B[hh]LB[aa:1][bb:2]C[one\ntwo])"));
}

TEST(Sgf, TheWrittenFormIsPinned) {
  const auto pinned = test::read_text(INAROW_FIXTURES "/annotated.sgf");
  const auto game = game_in(pinned);
  EXPECT_EQ(game.position, test::after(test::rules_of(Rule::kCaro, 9, 7, 4), "e4 f5 d3"));
  EXPECT_EQ(game.record.header("XY"), "kept");
  EXPECT_EQ(game.record.comment(game.record.main_line()[1]), "好棋 [sic]");
  // The fixture is as release 0.1 wrote it, which differs only in the spelling of a pass.
  EXPECT_EQ(write_sgf(game.record), std::string(pinned).replace(pinned.find("W[]"), 3, "W[tt]"));
}

TEST(Sgf, DeepTreesNeedNoStackAndDeeperOnesAreRefused) {
  const auto nested = [](std::size_t depth) {
    std::string sgf;
    for (std::size_t i = 0; i < depth; ++i) sgf += "(;";
    return sgf + "B[hh]" + std::string(depth, ')');
  };
  EXPECT_EQ(reading(write_sgf(game_in(nested(kMaxNesting)).record)), "h8");
  EXPECT_EQ(reading(nested(kMaxNesting + 1)),
            "error: variations are nested past the limit of 100000");
}

TEST(Sgf, AGameWithBadSyntaxCostsOnlyItself) {
  for (const std::string bad :
       {"(;SZ[15];B[h])", "(;SZ[15];B[hh];W[ii]", "(;SZ[15];B[hh]oops;W[ii])", "(;SZ[99];B[hh])"}) {
    EXPECT_THAT(
        reading("(;SZ[15];B[hh])\n" + bad + "\n(;SZ[15];B[aa])"),
        testing::AllOf(testing::StartsWith("h8 | error: game 2"), testing::EndsWith("| a15")))
        << bad;
  }
}

TEST(Sgf, IsWrittenAsRenLibReadsIt) {
  const auto sgf = write_sgf(game_in("(;5A[gg][hi];B[hh];W[])").record);
  EXPECT_THAT(sgf, testing::AllOf(testing::HasSubstr("5A[gg][hi]"), testing::HasSubstr(";W[tt]")));
  EXPECT_THAT(write_sgf(game_in("(;SZ[20];B[])").record), testing::HasSubstr(";B[]"));
}

TEST(Sgf, ReplacingAGameKeepsAllElse) {
  const Record record = game_in("a1").record;
  EXPECT_EQ(replace_games("Title\n(;B[h])(;B[hh]) note (;B[ii])", {}, {{1, record}}),
            "Title\n(;B[h])" + std::string(trim(write_sgf(record))) + " note (;B[ii])");
  EXPECT_EQ(replace_games("h8 i9", {}, {{0, record}}), std::nullopt);
  EXPECT_EQ(replace_games("(;C[\xD5\xC5];B[hh])", {}, {{0, record}}), std::nullopt);
}

}  // namespace
}  // namespace inarow::records
