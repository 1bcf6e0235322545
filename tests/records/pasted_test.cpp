#include "records/limits.hpp"
#include "records/reading.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Pasted, OrdinarySpellingsGiveTheSameGame) {
  for (const char* text : {
           "h8i9j10g7",
           "H8, I9, J10, G7.",
           "h8-i9-j10-g7",
           "h8_i9_j10_g7",
           "X: h8 O: i9 X: j10 O: g7",
           "B: h8, W: i9\nB: j10, W: g7",
           "1. b:H8 2. w:I9 3. b:J10 4. w:G7",
           "Black: h8\nWhite: i9\nBlack: j10\nWhite: g7",
           "h8/i9/j10/g7 ½-½",
           "黑1：H8 白2：I9 黑J10 白G7",
           "h8 → i9 -> j10; g7!",
           "1. h8 i9 2. j10 g7 1-0",
           "1.h8 2.i9 3.j10 4.g7",
           "1 h8, 2 i9, 3 j10, 4 g7",
           "1) h8 i9\r\n\r\n2) j10 g7\r\n",
           "1. h8 1... i9 2. j10 2... g7",
           "h8\ni9\nj10\ng7",
           "h8\ti9\rj10\tg7\r",
           "Ｈ８，Ｉ９、ｊ１０；ｇ７。",
           "1．h8\u3000i9\u00A02．j10 g7",
           "Club night, game 3 (2024-05-01)\n----------\n\nh8 i9 j10 g7",
           "2024\n第三局：张三 对 李四\nh8i9j10g7",
           "# a note about a1\nMoves: h8 i9 j10 g7",
           "1. Black h8 White i9\n2. 黑 j10 白 g7",
           "[\"h8\", \"i9\", \"j10\", \"g7\"]",
           "https://www.playok.com/p/?g=gm+h8i9j10g7#3",
       }) {
    EXPECT_EQ(reading(text), "h8i9j10g7") << text;
  }
}

TEST(Pasted, ACodeFenceIsNeitherTitleNorFooter) {
  const auto fenced = "```txt\nh8 i9 j10\n```\n";
  EXPECT_EQ(reading(fenced), "h8i9j10");
  EXPECT_EQ(game_in(fenced).record.header(key::kTitle), "");
}

TEST(Pasted, APassIsTwoDashes) {
  EXPECT_EQ(reading("h8--i9 pass"), "h8--i9--");
  EXPECT_EQ(reading("1. h8 -- 2. i9"), "h8--i9");
  EXPECT_EQ(reading("----"), "----");
}

TEST(Pasted, PlayOkChoicesAndFillersAreNotMoves) {
  const std::string text =
      "[Black \"ann\"]\n[White \"小明\"]\n[GameType \"61,19\"]\n\n"
      "1. f9 g7 2. k5 white 3. -- h8\n4. h7 s19 1-0\n";
  EXPECT_EQ(reading(text + "\n" + text), "f9g7k5h8h7s19 | f9g7k5h8h7s19");
  EXPECT_EQ(game_in(text).record.header(key::kWhiteName), "小明");
  EXPECT_EQ(reading("1. f9 g7 2. k5 white 3. -- h8"), "f9g7k5h8");
}

TEST(Pasted, AMistakeAmongTheMovesIsNeverSkipped) {
  EXPECT_EQ(reading("h8 i9 jj10 g7\nk11"), "error: line 1, move 3: 'jj10' is not a move");
  EXPECT_EQ(reading("h8\ni9x\nj10"), "error: line 2, move 2: 'i9x' is not a move");
  EXPECT_EQ(reading("h 8 i 9"), "error: line 1, move 1: 'h' is not a move");
  EXPECT_THAT(reading("h8 9 j10"), HasSubstr("move 2: '9' is neither a move nor the next"));
  EXPECT_THAT(reading("1. h8 i9 4. j10"), HasSubstr("move 3: '4' is neither"));
  EXPECT_THAT(reading("hh8\ni9"), StartsWith("i9 | warning: line 1: skipped 'hh8'"));
  EXPECT_THAT(reading("h8 i9\nBlack resigns"), StartsWith("h8i9 | warning: line 2: skipped"));
  EXPECT_THAT(reading("The opening D4\nh8 i9"), StartsWith("h8i9 | warning: line 1: skipped"));
}

TEST(Pasted, TextWithNoMovesIsNoGame) {
  EXPECT_THAT(reading(""), StartsWith("error: no game found"));
  EXPECT_THAT(reading(std::string("\x7F"
                                  "ELF\0h8",
                                  7)),
              StartsWith("error: no game found"));
  EXPECT_EQ(reading("game1"), "error: line 1, move 1: 'game1' is not a move");
}

TEST(Pasted, LinesAreOpeningsOrOneGame) {
  EXPECT_EQ(reading("h8i9j10\nh8h9\n"), "h8i9j10 | h8h9");
  EXPECT_EQ(reading("h8 i9 j10\nh8 h9\n"), "h8i9j10 | h8h9");
  EXPECT_EQ(reading("One\n1. h8 i9\n1. g7 h8 2. a1"), "h8i9 | g7h8a1");
  EXPECT_THAT(reading("h8i9j10\na1b2"), StartsWith("h8i9j10 | a1b2 | warning: each line was"));
  EXPECT_THAT(reading("h8i9\na1b2"), StartsWith("h8i9a1b2 | warning: the lines were read as one"));
  EXPECT_EQ(reading("h8i9j10\na1b2", {.format = Format::kMoves}), "h8i9j10a1b2");
  EXPECT_EQ(reading("h8i9\na1b2", {.format = Format::kOpenings}), "h8i9 | a1b2");
}

TEST(Pasted, OffsetsCountFromTheCentre) {
  EXPECT_EQ(reading("Openings\n0,0, 1,-1, 2,2\r\n-7,7"), "h8i9j6 | a1");
  EXPECT_EQ(reading("0,0,-10,9", {.rules = {.size = BoardSize{20, 20}}}), "k10a1");
  EXPECT_THAT(reading("0,0, 8,-3"), StartsWith("k10s13 | warning: the offsets do not fit"));
  EXPECT_THAT(reading("7,7, 6,6"), StartsWith("o1n2 | warning: the numbers were read as offsets"));
  EXPECT_THAT(reading("7,7\n8,8\n"), StartsWith("error: these pairs of numbers"));
  EXPECT_EQ(reading("0,0, 1,1\n0,0, 1"), "error: line 2: unexpected '0,0, 1'");
}

TEST(Pasted, AColourOutOfTurnIsAFault) {
  EXPECT_THAT(reading("B: h8, B: i9, W: j10, B: a1"),
              HasSubstr("move 2: i9 is played out of turn"));
}

TEST(Pasted, PairsOfNumbersNeedTheirOriginNamed) {
  for (const char* text :
       {"7,7 8,6 0,14", "7,7\r\n8,6\r\n0,14", "(7, 7), (8, 6), (0, 14)", "1. 7,7 2. 8,6 3. 0,14",
        "[[7,7],[8,6],[0,14]]", "\"7\",\"7\"\n\"8\",\"6\"\n\"0\",\"14\"", "7，7；8，6；0，14"}) {
    EXPECT_EQ(reading(text, {.format = Format::kXy}), "h8i9a1") << text;
    EXPECT_THAT(reading(text), StartsWith("error: these pairs of numbers")) << text;
  }
  EXPECT_THAT(reading("7,7 15,3", {.format = Format::kXy}), HasSubstr("'15,3' is not x,y"));
  EXPECT_THAT(reading("7,7 -1,3", {.format = Format::kXy}), HasSubstr("'-1,3' is not x,y"));
}

TEST(Pasted, ABoardMayBeLetteredWithoutI) {
  const char* five = "f8 a1 g8 a2 h8 a3 j8 a4 k8";
  EXPECT_EQ(reading(five, {.no_i = true}), "f8a1g8a2h8a3i8a4j8");
  EXPECT_THAT(reading(five), HasSubstr("warning: the board may be lettered without i"));
  EXPECT_THAT(reading("h8 p1 a1"), HasSubstr("warning: the board may be lettered without i"));
  EXPECT_EQ(reading("h8 j9 k10"), "h8j9k10");
  EXPECT_THAT(reading("h8 i9", {.no_i = true}), HasSubstr("move 2: i9 is not on a board"));
}

TEST(Pasted, ABadGameCostsOnlyItself) {
  EXPECT_EQ(reading("1. h8 i9\n1. h8 jj9\n1. g7 h8"),
            "h8i9 | error: game 2, line 2, move 2: 'jj9' is not a move | g7h8");
  EXPECT_THAT(
      reading("h8i9j10\nh8i9jj10\nh8h9h10"),
      testing::AllOf(StartsWith("h8i9j10 | error: game 2"), testing::EndsWith("| h8h9h10")));
}

TEST(Pasted, AnEndlessLineIsRefused) {
  EXPECT_THAT(reading(std::string(kMaxLineBytes + 1, 'h')), HasSubstr("longer than the limit"));
}

}  // namespace
}  // namespace inarow::records
