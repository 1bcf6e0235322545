#include "records/reading.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;

TEST(YixinSave, HeightComesBeforeWidthAndRowBeforeColumn) {
  EXPECT_EQ(reading("15\r\n15\r\n3\r\n7 7\r\n6 8\r\n0 1\r\n"), "h8i9b15");
  EXPECT_EQ(reading("10\n20\n1\n0 19"), "t10");
  EXPECT_EQ(reading("15\n15\n0\n"), "");
}

TEST(YixinSave, TheCountMustAgree) {
  EXPECT_THAT(reading("15\n15\n3\n7 7\n6 8\n"), HasSubstr("move 3: the record is cut short"));
  EXPECT_EQ(reading("15\n15\n1\n7 7\n6 8\n"), "error: line 5: unexpected '6 8'");
}

TEST(BinaryPos, IsACountAndAByteForEachMove) {
  EXPECT_EQ(reading("\x04\x70\x62\xF0\xE0"), "h8i9--o1");
  EXPECT_EQ(reading(std::string("\x02\x70\x00", 3)), "h8a15");
  EXPECT_THAT(reading("\x03\x70", {.format = Format::kPos}), HasSubstr("cut short"));
}

TEST(BinaryPos, BytesThatSpellAMoveAreStillBinary) {
  // A line feed or a tab as the count, and then points that happen to be letters and digits.
  EXPECT_EQ(reading("\x09pa1b2c3d4"), "h8h9e12i9f12j9g12k9h12");
}

TEST(Contest, TheFieldsBecomeHeaders) {
  const auto game =
      game_in("{[C5][东队][西队][后手胜][2024.05.01 城][杯赛];B(H,8)MARK[1];W(I,10);\r\nB(a,1)}");
  EXPECT_EQ(move_names({}, game.position.moves()), "h8 i10 a1");
  EXPECT_EQ(game.record.header(key::kBlackName), "东队");
  EXPECT_EQ(game.record.header(key::kWhiteName), "西队");
  EXPECT_EQ(game.record.header(key::kResult), "W+");
  EXPECT_EQ(game.record.header(key::kEvent), "杯赛");
}

TEST(Contest, MayBeTypedInFullWidthOrHoldABadGame) {
  EXPECT_EQ(reading("{[C5][a][b]；B（H，8）；W（I，9）}"), "h8i9");
  EXPECT_EQ(reading("｛［Ｃ５］［a］［b］；Ｂ（Ｈ，８）｝"), "h8");
  EXPECT_EQ(reading("{[C5];B(H,8)}\n{[C5];B(H,8);W(9)}\n{[C5];B(A,1)}"),
            "h8 | error: game 2, line 2, move 2: 'W(9)' is not a move | a1");
  EXPECT_THAT(reading("{[C5];B(H,8);W(I,9)"), HasSubstr("cut short"));
}

}  // namespace
}  // namespace inarow::records
