#include <gtest/gtest.h>
#include <windows.h>

#include "os/processor.hpp"

namespace inarow::os {
namespace {

// A wrong "no" would break nothing, and only make the engine many times slower.
TEST(Processor, HasWhatWindowsSaysItHas) {
  constexpr DWORD kSsse3Feature = 36;
  constexpr DWORD kAvx2Feature = 40;
  EXPECT_EQ(has_ssse3(), IsProcessorFeaturePresent(kSsse3Feature) != 0);
  EXPECT_EQ(has_avx2(), IsProcessorFeaturePresent(kAvx2Feature) != 0);
}

}  // namespace
}  // namespace inarow::os
