#include "rules/opening_names.hpp"

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "rules/notation.hpp"

namespace inarow {
namespace {

constexpr RuleSet kNamedRules = RuleSet::usual(Rule::kRenju);

std::string_view code_of(const NamedOpening* opening) {
  return opening == nullptr ? "none" : opening->code;
}

std::string_view code_after(std::string_view names, const RuleSet& rules = kNamedRules) {
  Position position(rules);
  while (const auto move = take_move_name(rules, names)) position.play_legal(*move);
  EXPECT_EQ(named_opening(position), named_opening(rules, position.moves()));
  return code_of(named_opening(position));
}

TEST(OpeningNames, AreFoundInAnyOrientation) {
  EXPECT_EQ(code_after("h8h9i9"), "D4");
  EXPECT_EQ(code_after("h8g8g7j10k11"), "D4");
  EXPECT_EQ(code_after("h8h7h10"), "D11");
  EXPECT_EQ(code_after("h8i9i7"), "I7");
  EXPECT_EQ(code_after("h8g7j10"), "I13");
  EXPECT_EQ(code_after("h8g9f8"), "I3");
  EXPECT_EQ(code_after("j10j11k11", *RuleSet::make(Rule::kFreestyle, 19, 19, 5)), "D4");
}

TEST(OpeningNames, CoverEveryStartInTheZonesExactlyOnce) {
  const Point centre = kNamedRules.centre();
  const auto reach = [&](Point point) {
    return std::max(std::abs(point.x - centre.x), std::abs(point.y - centre.y));
  };
  std::map<std::string_view, int> counts;
  for (const Point second : kNamedRules.points()) {
    if (reach(second) == 0 || reach(second) > 2) continue;
    for (const Point third : kNamedRules.points()) {
      if (reach(third) == 0 || third == second) continue;
      const NamedOpening* opening = named_opening(kNamedRules, std::array{centre, second, third});
      ASSERT_EQ(opening != nullptr, reach(second) == 1 && reach(third) <= 2);
      if (opening != nullptr) ++counts[opening->code];
    }
  }
  EXPECT_EQ(counts.size(), 26U);
  for (const NamedOpening& opening : named_openings()) {
    EXPECT_EQ(named_opening(kNamedRules, opening.moves(kNamedRules)), &opening);
    const bool is_straight =
        opening.second.x * opening.third.y == opening.second.y * opening.third.x;
    EXPECT_EQ(counts[opening.code], is_straight ? 4 : 8) << opening.code;
  }
}

TEST(OpeningNames, NeedThreeStonesFromTheCentre) {
  EXPECT_EQ(code_after("h8h9"), "none");
  EXPECT_EQ(code_after("g8g9h9"), "none");
  EXPECT_EQ(code_after("h8--i9h9"), "none");
  EXPECT_EQ(code_after("h8h9i9", *RuleSet::make(Rule::kFreestyle, 15, 15, 4)), "none");
  EXPECT_EQ(code_after("k10k11l11", *RuleSet::make(Rule::kFreestyle, 20, 20, 5)), "none");
}

TEST(OpeningNames, AreFoundInASetUp) {
  const auto code_with = [](Side centre, Side above) {
    const std::vector<Stone> stones{{{8, 6}, Side::kBlack}, {{7, 6}, above}, {{7, 7}, centre}};
    return code_of(named_opening(*Position::set_up(kNamedRules, stones, Side::kWhite)));
  };
  EXPECT_EQ(code_with(Side::kBlack, Side::kWhite), "D4");
  EXPECT_EQ(code_with(Side::kWhite, Side::kBlack), "none");
}

TEST(OpeningNames, CodesAreReadAsPlayersWriteThem) {
  EXPECT_EQ(code_of(opening_coded("d4")), "D4");
  EXPECT_EQ(code_of(opening_coded("13i")), "I13");
  for (const char* code : {"", "D14", "4", "D"}) EXPECT_EQ(opening_coded(code), nullptr);
}

}  // namespace
}  // namespace inarow
