#include "engine/eval/tables.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "support/scratch_folder.hpp"

namespace inarow::engine::eval {
namespace {

using testing::ElementsAre;

std::vector<int> sums_by_perspective(const Tables& tables) {
  std::vector<int> sums;
  sums.reserve(kPerspectiveCount);
  for (const Weights& weights : tables.perspectives) {
    sums.push_back(std::accumulate(weights.begin(), weights.end(), 0));
  }
  return sums;
}

// The levels are frozen on the built-in tables, so those stay a file of version 1.
TEST(Tables, VersionOneOpensWholeAndPlaysCaroAsExactlyFive) {
  EXPECT_THAT(sums_by_perspective(*built_in_tables()),
              ElementsAre(3373165, 3171145, 2852448, 3269976, 3171145));
}

TEST(Tables, VersionTwoOpensWhole) {
  const auto tables = read_tables(test::read_text(INAROW_FIXTURES "/version-2.tables")).value();
  EXPECT_THAT(sums_by_perspective(*tables), ElementsAre(511428, 583109, 493046, 595828, 691784));
}

}  // namespace
}  // namespace inarow::engine::eval
