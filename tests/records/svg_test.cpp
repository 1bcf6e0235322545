#include "records/svg.hpp"

#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Svg, DrawsTictactoeAsNoughtsAndCrossesBetweenTheLines) {
  const auto svg = write_svg({}, test::after(RuleSet::tictactoe(), "a3 b2"));
  EXPECT_THAT(svg, HasSubstr(R"(<path d="M66 30V138M102 30V138M30 66H138M30 102H138")"));
  EXPECT_THAT(svg, HasSubstr(R"(<path d="M40 40l16 16m0 -16l-16 16" fill="none")"));
  EXPECT_THAT(svg, HasSubstr(R"(<circle cx="84" cy="84" r="9" fill="none")"));
  EXPECT_THAT(svg, Not(HasSubstr(R"(r="16")")));
}

TEST(Svg, DrawsStonesOnAnyOtherBoard) {
  const auto svg = write_svg({}, test::after(test::rules_of(Rule::kFreestyle, 4, 4, 3), "a4"));
  EXPECT_THAT(svg, HasSubstr(R"(<circle cx="48" cy="48" r="16" fill="#1a1a1a")"));
}

}  // namespace
}  // namespace inarow::records
