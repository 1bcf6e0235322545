#include "os/pages.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <span>

namespace inarow::os {
namespace {

TEST(Pages, AreZeroAndWritableToTheLastByteAroundTheSizeOfAHugePage) {
  for (const std::size_t bytes : {std::size_t{1}, kHugePageBytes / 2, kHugePageBytes / 2 + 1,
                                  kHugePageBytes, kHugePageBytes + 1}) {
    const ZeroedPages first(bytes);
    const ZeroedPages second(bytes);
    ASSERT_EQ(first.size(), bytes);
    std::ranges::fill(std::span(static_cast<char*>(first.data()), bytes), 1);
    const std::span untouched(static_cast<const char*>(second.data()), bytes);
    EXPECT_EQ(std::ranges::count(untouched, 0), std::ssize(untouched));
  }
}

TEST(Pages, HoldATableForAsLongAsItIsShared) {
  struct Table {
    explicit Table(char last) { bytes.back() = last; }
    std::array<char, kHugePageBytes> bytes{};
  };
  auto table = make_in_pages<Table>('x');
  const auto shared = table;
  table.reset();
  EXPECT_EQ(shared->bytes.front(), 0);
  EXPECT_EQ(shared->bytes.back(), 'x');
}

}  // namespace
}  // namespace inarow::os
