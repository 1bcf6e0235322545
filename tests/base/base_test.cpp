#include <gtest/gtest.h>

#include "base/checksummed_file.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow {
namespace {

TEST(Utf8, MeasuresChineseAsTwoColumns) { EXPECT_EQ(pad_right("黑a", 5), "黑a  "); }

TEST(Utf8, FoldsFullWidthInput) { EXPECT_EQ(fold_full_width("（２，Ｂ）　、"), "(2,B) ,"); }

TEST(Utf8, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\n\xc2\x9b\xff黑"), "a\uFFFD[2J \uFFFD\uFFFD黑");
  EXPECT_FALSE(is_valid_utf8("\xe9\xbb"));
  EXPECT_TRUE(is_valid_utf8("黑"));
}

TEST(Strings, ANumberMustBeTheWholeTextAndFit) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  for (const char* bad : {"", "1x", " 1", "4294967303"}) EXPECT_FALSE(parse_number<int>(bad));
}

TEST(Sealed, NoticesEveryChangedByteAndEveryCut) {
  constexpr BinaryFormat kFormat{"inarowXX", 1};
  const std::vector<std::int16_t> numbers{1, -2, 300};
  const std::string bytes = write_checksummed(kFormat, numbers);
  EXPECT_EQ(read_checksummed(kFormat, bytes).value(), numbers);
  EXPECT_EQ(read_checksummed({"inarowXX", 2}, bytes).error(), BinaryFileError::kOtherVersion);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 1;
    EXPECT_FALSE(read_checksummed(kFormat, changed));
    EXPECT_FALSE(read_checksummed(kFormat, bytes.substr(0, at)));
  }
}

}  // namespace
}  // namespace inarow
