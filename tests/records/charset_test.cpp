#include "records/reading.hpp"

namespace inarow::records {
namespace {

/// The name, which is followed by a move that must never be lost.
std::string name_read(const std::string& declared, const std::string& name,
                      const ReadOptions& options = {}) {
  const auto game = game_in("(;" + declared + "PB[" + name + "];B[hh];W[ig])", options);
  EXPECT_EQ(game.position.stone_count(), 2);
  return std::string(game.record.header(key::kBlackName));
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Charset, TheBytesCountForMoreThanTheDeclaration) {
  for (const char* declared : {"", "CA[UTF-8]", "CA[gb2312]", "CA[ISO-8859-1]", "CA[nonsense]"}) {
    EXPECT_EQ(name_read(declared, "张三"), "张三") << declared;
    EXPECT_EQ(name_read(declared, "\xD5\xC5\xC8\xFD"), "张三") << declared;
  }
}

TEST(Charset, ADeclarationThatFitsIsBelieved) {
  EXPECT_EQ(name_read("CA[Big5]", "\xB3\x5C\xA5\x5C"), "許功");
  EXPECT_EQ(name_read("CA[Shift_JIS]", "\x95\x5C"), "表");
}

TEST(Charset, TheSecondByteOfACharacterMayBeABracketOrABackslash) {
  EXPECT_EQ(name_read("", "\x81\x5D\x81\x5C"), "乚乗");
  EXPECT_EQ(name_read("", "\x81\x5C\x81\x5D"), "乗乚");
  EXPECT_EQ(name_read("", "\x95\x32\x82\x36"), "𠀀");
}

TEST(Charset, ADamagedCharacterDoesNotSwallowTheNextMove) {
  EXPECT_EQ(name_read("CA[gb2312]", "\xD5\xC5\xC8"), "张\uFFFD");
  EXPECT_EQ(name_read("", "张三李四\xE5"), "张三李四\uFFFD");
}

TEST(Charset, WindowsCodePagesAreGuessedOrChosen) {
  EXPECT_EQ(name_read("", "M\xFCller Ren\xE9"), "Müller René");
  EXPECT_EQ(name_read("", "\xC8\xE2\xE0\xED \xCF\xE5\xF2\xF0\xEE\xE2"), "Иван Петров");
  EXPECT_EQ(name_read("", "Dvo\xF8\xE1k", {.charset = "CP1250"}), "Dvořák");
  EXPECT_EQ(reading("h8", {.charset = "klingon"}), "error: unknown charset 'klingon'");
}

TEST(Charset, UnicodeNeedsNoMark) {
  EXPECT_EQ(reading("\xEF\xBB\xBFh8 i9"), "h8i9");
  for (const bool big_endian : {false, true}) {
    for (const std::u16string mark : {u"", u"\uFEFF"}) {
      EXPECT_EQ(reading(as_utf16(mark + u"h8，i9\r\n", big_endian)), "h8i9");
      EXPECT_EQ(reading(as_utf16(mark + u"Piskvorky 15x15, 0:0, 0\r\n8,8,0", big_endian)), "h8");
      const auto game = game_in(as_utf16(mark + u"(;CA[UTF-8]PB[张三];B[hh])", big_endian));
      EXPECT_EQ(game.record.header(key::kBlackName), "张三");
    }
  }
}

TEST(Charset, PastedTextMayBeGb18030) {
  EXPECT_EQ(reading("\xC6\xE5\xC6\xD7\nh8\xA3\xACi9"), "h8i9");
}

}  // namespace
}  // namespace inarow::records
