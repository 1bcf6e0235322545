#include "records/reading.hpp"
#include "records/sgf.hpp"

namespace inarow::records {
namespace {

using namespace std::string_literals;

std::string library(const std::string& nodes) {
  return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + nodes;
}

std::string tree_of_library(const std::string& nodes) {
  auto sgf = write_sgf(game_in(library(nodes)).record);
  std::erase(sgf, '\n');
  return sgf.substr(sgf.find(';', 2));
}

TEST(RenLib, FlagsRebuildTheTree) {
  EXPECT_EQ(tree_of_library("\x78\x00\x69\x80\x5A\xC0\x01\x40\xEF\x40"s),
            ";B[hh](;W[ig](;B[jf])(;B[aa]))(;W[oo]))");
}

TEST(RenLib, OnlyTheFirstZeroIsNotAPass) {
  EXPECT_EQ(reading(library("\x00\x00\x78\x00\x00\x00\x69\x40"s)), "h8--i9");
}

TEST(RenLib, CommentsAndLabelsAreKeptInAnyCharset) {
  EXPECT_EQ(tree_of_library("\x78\x08Title\x08"
                            "body\0\0\x69\x09\x00\x01\xBA\xC3\xC6\xE5\0\0A\0"
                            "\x01\x43\x00\x01note\0\0"s),
            ";B[hh]C[Titlebody]LB[ig:A];W[ig]C[好棋]LB[aa:note])");
  const auto game =
      game_in(library("\x78\x48Title\x08"
                      "body\0\0"s));
  EXPECT_EQ(game.record.comment(game.record.main_line()[0]), "Title\nbody");
}

TEST(RenLib, AnOldStyleCommentEndsAtATopBit) {
  EXPECT_EQ(tree_of_library("\x78\x20goo\xE4\x69\x40"s), ";B[hh]C[good];W[ig])");
}

TEST(RenLib, LooseEndsAreAcceptedButDamageIsNot) {
  EXPECT_EQ(reading(library("\x78\x80\x69\x00\n"s)), "h8i9");
  EXPECT_EQ(reading(library("\x78\x00\x69\x08no end"s)), "error: move 2: the record is cut short");
  EXPECT_EQ(reading(library("\x78\x00\xF1\x40"s)), "error: move 2: '0xF1' cannot be read");
  EXPECT_EQ(reading("\xFFRenLib\xFF\x03"), "error: the record is cut short");
}

TEST(RenLib, AFileWithNoHeaderIsReadOnRequest) {
  EXPECT_EQ(reading("\x78\x00\x69\x40"s, {.format = Format::kLib}), "h8i9");
}

}  // namespace
}  // namespace inarow::records
