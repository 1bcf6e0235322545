#include "records/gzip.hpp"
#include "records/reading.hpp"

namespace inarow::records {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string database(const std::string& games, const std::string& head = "") {
  return head + R"(<database>
<rules><rule id="3" name="Soosyrv-8"/><rule id="7" name="Gomoku - Swap 2"/>
<rule id="8" name="House" category="2"/></rules>
<players><player id="5" name="Ann" surname="O&apos;Lee"/></players>
<tournaments><tournament id="2" name="Spring Cup" start="2020-04-01"/></tournaments>
<games>
)" + games +
         "</games></database>";
}

TEST(Rif, AGameLooksUpItsRulePlayersAndTournament) {
  const auto game = game_in(database(
      R"(<game rule="3" black="5" white="6" tournament="2" bresult="0.5" alt="g7,j9">
<move>h8 i9
j10</move><info>A &lt; B (;B[aa])</info></game>)"));
  EXPECT_EQ(game.position.rules().rule(), Rule::kRenju);
  EXPECT_EQ(game.position.stone_count(), 3);
  EXPECT_EQ(game.record.header(key::kBlackName), "Ann O'Lee");
  EXPECT_EQ(game.record.header(key::kEvent), "Spring Cup");
  EXPECT_EQ(game.record.header(key::kResult), "0");
  EXPECT_EQ(game.record.header(key::kFifthOffers), "g7,j9");
  EXPECT_EQ(game.record.comment(kRoot), "A < B (;B[aa])");
  for (const std::string id : {"7", "8"}) {
    const auto gomoku = game_in(database("<game rule=\"" + id + "\"><move/></game>"));
    EXPECT_EQ(gomoku.position.rules().rule(), Rule::kStandard);
  }
}

TEST(Rif, AFaultyGameCostsOnlyItself) {
  const std::string sound = "<game id=\"1\"><move>h8 i9</move></game>\n";
  EXPECT_EQ(reading(database(sound + "<game id=\"2\"><move>h8 zz</move></game>\n" + sound)),
            "h8i9 | error: game 2, line 8, move 2: 'zz' is not a move | h8i9");
  EXPECT_EQ(reading(database(sound + "<game id=\"2\"><info>a < b</info></game>\n" + sound)),
            "h8i9 | error: game 2, line 8: the game's XML is damaged or cut short | h8i9");
  const std::string whole = database(sound);
  EXPECT_THAT(reading(whole.substr(0, whole.find("</games"))),
              testing::AllOf(testing::StartsWith("h8i9 | warning"), HasSubstr("cut short")));
}

TEST(Rif, TheDeclaredCharsetIsUsed) {
  const auto game = game_in(database("<game id=\"1\"><info>\xD5\xC5\xC8\xFD</info></game>",
                                     "<?xml version=\"1.0\" encoding=\"GBK\"?>\r\n"));
  EXPECT_EQ(game.record.comment(kRoot), "张三");
  EXPECT_TRUE(game.warnings.empty());
}

/// `<game id="1"><move>h8 i9</move></game>`, packed by gzip.
const std::string kPackedGame =
    "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xB3\x49\x4F\xCC\x4D\x55\xC8\x4C\xB1\x55\x32\x54"
    "\xB2\xB3\xC9\xCD\x2F\x4B\xB5\xCB\xB0\x50\xC8\xB4\xB4\xD1\x07\xB3\x6D\xF4\x41\xF2\x76\x00"
    "\x68\x18\x5E\x7B\x26\x00\x00\x00"s;

TEST(Gzip, APackedFileReadsLikeThePlainOne) {
  EXPECT_EQ(reading(kPackedGame), "h8i9");
  EXPECT_EQ(reading(kPackedGame + kPackedGame), "h8i9 | h8i9");
  EXPECT_EQ(reading(kPackedGame.substr(0, 30)), "error: the gzip file is damaged or cut short");
}

TEST(Gzip, UnpackingStopsAtTheLimit) {
  EXPECT_EQ(gunzip(kPackedGame, 38).value().size(), 38U);
  EXPECT_EQ(gunzip(kPackedGame, 37).error().cause, Cause::kFileTooLarge);
}

}  // namespace
}  // namespace inarow::records
