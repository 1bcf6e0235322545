#include "records/psq.hpp"

#include "records/reading.hpp"

namespace inarow::records {
namespace {

const std::string kPsqStart = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9, 7, 1530\r\n10,6\r\n";

TEST(Psq, NoTrailerIsTakenForAMove) {
  for (const char* trailer :
       {"", "-1", "a.exe\nb.zip\n15\n", "5star.zip\n2.zip\n-1\n2,Renju\n", "\n\n-1\n\n"}) {
    EXPECT_EQ(reading(kPsqStart + trailer), "h8i9j10") << trailer;
  }
}

TEST(Psq, TheTrailerGivesNamesAndTheRule) {
  const auto game = game_in(kPsqStart + "A.zip\nB.zip\n-1\n1,Standard2\n");
  EXPECT_EQ(game.position.rules().rule(), Rule::kStandard);
  EXPECT_EQ(game.record.header(key::kBlackName), "A.zip");
  EXPECT_EQ(game.record.header(key::kResult), "");
  EXPECT_EQ(game_in("Piskvorky 20x20, 7:7, 1\n1,1,0\nA\nB\n0").record.header(key::kBlackName), "B");
}

TEST(Psq, ADamagedLineDoesNotEndTheGameQuietly) {
  EXPECT_EQ(reading(kPsqStart + "7,x,0\n1,1,0"), "error: line 5, move 4: '7,x,0' is not a move");
  EXPECT_EQ(reading(kPsqStart + "oops\n1,1,0"), "error: line 5, move 4: 'oops' is not a move");
  EXPECT_EQ(reading(kPsqStart + "7,"),
            "h8i9j10 | warning: line 5, move 4: skipped '7,', which does not read as moves");
  EXPECT_EQ(reading(kPsqStart + "16,1,0\n1,1,0"), "error: move 4: p15 is off the 15x15 board");
}

TEST(Psq, ATitleMayComeFirstAndAnotherGameAfter) {
  EXPECT_EQ(reading("Round 1\n" + kPsqStart + "-1\nPiskvorky 20x10, 0:0, 0\n20,1,0"),
            "h8i9j10 | t10");
}

TEST(Psq, TheMarkOfAHumanIsNoPartOfTheName) {
  EXPECT_EQ(game_in(kPsqStart + "homo-Ann\nB.zip\n0").record.header(key::kBlackName), "Ann");
}

TEST(Psq, ABadGameCostsOnlyItself) {
  EXPECT_EQ(reading(kPsqStart + "7,x\n1,1\n" + kPsqStart),
            "error: game 1, line 5, move 4: '7,x' is not a move | h8i9j10");
}

TEST(Psq, WritesTimesAndNamesThatCannotBeTakenForMoves) {
  auto game = game_in(kPsqStart, {.rules = {.game = game_named("renju")}});
  game.record.set_header(key::kBlackName, "3,4\n5,6");
  EXPECT_EQ(
      write_psq(game.record, game.position.moves()),
      "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,1530\n10,6,0\nhomo-3,4 5,6\nhomo-White\n-1\n-1,Renju\n");
}

}  // namespace
}  // namespace inarow::records
