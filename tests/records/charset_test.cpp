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

TEST(Charset, ASentenceIsDetectedWithoutADoubt) {
  const std::pair<std::string, std::string> sentences[] = {
      {"黑棋在這裡有一個很好的進攻機會，白棋必須防守",
       "\xB6\xC2\xB4\xD1\xA6\x62\xB3\x6F\xB8\xCC\xA6\xB3\xA4\x40\xAD\xD3\xAB\xDC\xA6\x6E"
       "\xAA\xBA\xB6\x69\xA7\xF0\xBE\xF7\xB7\x7C\xA1\x41\xA5\xD5\xB4\xD1\xA5\xB2\xB6\xB7"
       "\xA8\xBE\xA6\x75"},
      {"黒はここで四三を作れるので、白は止められません",
       "\x8D\x95\x82\xCD\x82\xB1\x82\xB1\x82\xC5\x8E\x6C\x8E\x4F\x82\xF0\x8D\xEC\x82\xEA"
       "\x82\xE9\x82\xCC\x82\xC5\x81\x41\x94\x92\x82\xCD\x8E\x7E\x82\xDF\x82\xE7\x82\xEA"
       "\x82\xDC\x82\xB9\x82\xF1"},
      {"黑棋在这里有一个很好的进攻机会，白棋必须防守",
       "\xBA\xDA\xC6\xE5\xD4\xDA\xD5\xE2\xC0\xEF\xD3\xD0\xD2\xBB\xB8\xF6\xBA\xDC\xBA\xC3"
       "\xB5\xC4\xBD\xF8\xB9\xA5\xBB\xFA\xBB\xE1\xA3\xAC\xB0\xD7\xC6\xE5\xB1\xD8\xD0\xEB"
       "\xB7\xC0\xCA\xD8"},
      {"흑은 여기에서 좋은 공격 기회가 있습니다",
       "\xC8\xE6\xC0\xBA\x20\xBF\xA9\xB1\xE2\xBF\xA1\xBC\xAD\x20\xC1\xC1\xC0\xBA\x20\xB0"
       "\xF8\xB0\xDD\x20\xB1\xE2\xC8\xB8\xB0\xA1\x20\xC0\xD6\xBD\xC0\xB4\xCF\xB4\xD9"},
      {"Здесь у чёрных есть хорошая атака",
       "\xC7\xE4\xE5\xF1\xFC\x20\xF3\x20\xF7\xB8\xF0\xED\xFB\xF5\x20\xE5\xF1\xF2\xFC\x20"
       "\xF5\xEE\xF0\xEE\xF8\xE0\xFF\x20\xE0\xF2\xE0\xEA\xE0"},
  };
  for (const auto& [text, bytes] : sentences) {
    EXPECT_EQ(name_read("", bytes), text);
    EXPECT_EQ(name_read("CA[ISO-8859-1]", bytes), text);
    EXPECT_EQ(reading("(;C[" + bytes + "];B[hh])"), "h8") << text;
  }
}

TEST(Charset, ANameAloneIsReadWithAWarning) {
  const std::string big5 = "(;PB[\xB1\x69\xA4\x54];B[hh])";
  EXPECT_THAT(reading(big5), testing::StartsWith("h8 | warning: the charset is uncertain"));
  EXPECT_EQ(reading(big5, {.charset = "big5"}), "h8");
}

TEST(Charset, TheSecondByteOfACharacterMayBeABracketOrABackslash) {
  EXPECT_EQ(name_read("", "\x81\x5D\x81\x5C"), "乚乗");
  EXPECT_EQ(name_read("", "\x81\x5C\x81\x5D"), "乗乚");
#ifndef _WIN32  // Wine lacks the four-byte characters
  EXPECT_EQ(name_read("", "\x95\x32\x82\x36"), "𠀀");
#endif
}

TEST(Charset, ADamagedCharacterDoesNotSwallowTheNextMove) {
  EXPECT_EQ(name_read("CA[gb2312]", "\xD5\xC5\xC8"), "张\uFFFD");
  EXPECT_EQ(name_read("", "张三李四\xE5"), "张三李四\uFFFD");
}

TEST(Charset, WindowsCodePagesAreDetectedOrChosen) {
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
  EXPECT_THAT(reading("\xC6\xE5\xC6\xD7\nh8\xA3\xACi9"),
              testing::StartsWith("h8i9 | warning: the charset"));
}

}  // namespace
}  // namespace inarow::records
