#include "records/renlib_writer.hpp"

#include "records/reading.hpp"
#include "records/sgf.hpp"
#include "text/tree_text.hpp"

namespace inarow::records {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Record record_in(std::string_view bytes) { return read_records(bytes).value().games.front(); }

/// The tree after the headers, on one line.
std::string through_library(std::string_view sgf, const std::string& charset = {}) {
  const std::string bytes = write_renlib(record_in(sgf), charset).value().bytes;
  std::string text = write_sgf(read_records(bytes, {.charset = charset}).value().games.front());
  std::erase(text, '\n');
  return text.substr(text.find(']', text.find("AP[")) + 1);
}

std::string why_no_library(std::string_view sgf, const std::string& charset = {}) {
  return describe(text::Language::kEnglish, write_renlib(record_in(sgf), charset).error());
}

TEST(RenlibWriter, WritesTheBytesOfTheFormat) {
  using namespace std::string_literals;
  EXPECT_EQ(write_renlib(record_in("(;LB[hh:A];B[hh]C[ab\ncd](;W[aa])(;W[oo]))")).value().bytes,
            "\xFFRenLib\xFF\x03\x04"s + std::string(10, '\xFF') + "\0\0"s + "\x78\x09\0\1"s +
                "ab\bcd\0"s + "A\0"s + "\x01\xC0\xEF\x40");
}

TEST(RenlibWriter, KeepsBranchesCommentsLabelsAndMarks) {
  EXPECT_EQ(through_library("(;C[top];B[hh]MA[hg]LB[hg:直][aa:x](;W[hg]C[one];B[tt])(;W[ig]))"),
            "C[top];B[hh]MA[hg]LB[hg:直][aa:x](;W[hg]C[one];B[tt])(;W[ig]))");
}

TEST(RenlibWriter, GivesWhatANodeWithoutAMoveSaysToTheMoveBefore) {
  EXPECT_EQ(through_library("(;;B[hh]C[a](;C[b]LB[ii:k];W[ii])(;W[ig];))"),
            ";B[hh]C[ab]LB[ii:k](;W[ii])(;W[ig]))");
}

TEST(RenlibWriter, WritesTheCharsetThatIsAskedFor) {
  const auto sgf = "(;;B[hh]C[花月])";
  EXPECT_THAT(write_renlib(record_in(sgf), "GBK").value().bytes, HasSubstr("\xBB\xA8\xD4\xC2"));
  EXPECT_EQ(through_library(sgf, "GBK"), ";B[hh]C[花月])");
  EXPECT_THAT(why_no_library(sgf, "windows-1251"), HasSubstr("h8: a comment or a label"));
  EXPECT_THAT(why_no_library(sgf, "UTF-16"), HasSubstr("cannot be written in 'UTF-16'"));
}

TEST(RenlibWriter, RefusesWhatItCannotHoldAndNamesWhatItLeavesOut) {
  EXPECT_THAT(why_no_library("(;SZ[19];B[hh])"), HasSubstr("15x15"));
  EXPECT_THAT(why_no_library("(;LL[6];B[hh])"), HasSubstr("five in a row"));
  EXPECT_THAT(why_no_library("(;;B[hh](;W[ii])(;W[ig];AB[aa]))"),
              HasSubstr("h8 i9: RenLib cannot hold set-up"));
  EXPECT_THAT(why_no_library("(;;B[hh](;W[ii])(;B[ig]))"), HasSubstr("out of turn"));
  EXPECT_THAT(why_no_library("(;;B[hh](;W[ii])(;W[pp]))"), HasSubstr("off the board"));
  EXPECT_THAT(write_renlib(record_in("(;PB[Ann];B[hh]TR[hh])")).value().losses,
              ElementsAre(LibLoss::kHeaders, LibLoss::kShapes));
}

}  // namespace
}  // namespace inarow::records
