#include "front/console/typed.hpp"

#include <gtest/gtest.h>

namespace inarow::console {
namespace {

TEST(TypedPoint, EveryUsualSpellingMeansTheSameCell) {
  for (const auto* line :
       {"1 2", "1,2", "(1, 2)", "12", "b3", "b 3", "[1;2]", "1\t 2", "01 02", "1 2."}) {
    EXPECT_EQ(parse_point(RuleSet::tictactoe(), line).value().point, (Point{1, 0})) << line;
  }
}

TEST(TypedPoint, EachKindOfSlipIsToldApart) {
  const std::pair<const char*, Slip> slips[] = {{"", Slip::kEmpty},
                                                {"abc", Slip::kLetters},
                                                {"a b", Slip::kLetters},
                                                {"1 x", Slip::kLetters},
                                                {"a1b2", Slip::kLetters},
                                                {"你好", Slip::kLetters},
                                                {"99999999999999999999 1", Slip::kHugeNumber},
                                                {"4294967297", Slip::kHugeNumber},
                                                {"a99999999999", Slip::kHugeNumber},
                                                {"1", Slip::kNotTwoNumbers},
                                                {"1 2 3", Slip::kNotTwoNumbers},
                                                {"1.5 2", Slip::kNotTwoNumbers},
                                                {"--", Slip::kNotTwoNumbers},
                                                {",", Slip::kNotTwoNumbers}};
  for (const auto& [line, slip] : slips) {
    const auto typed = parse_point(RuleSet::tictactoe(), line);
    ASSERT_FALSE(typed) << line;
    EXPECT_EQ(typed.error(), slip) << line;
  }
}

TEST(TypedPoint, JoinedDigitsAreNotGuessedAtOnALargeBoard) {
  EXPECT_FALSE(parse_point(RuleSet{}, "11"));
}

TEST(TypedWord, WorksInAnyLanguageAndOnlyAsAWholeWord) {
  constexpr text::Message kLevel = tr("level");
  EXPECT_EQ(after_word("level 5", kLevel), "5");
  EXPECT_EQ(after_word("难度5", kLevel), "5");
  EXPECT_EQ(after_word("уровень 5", kLevel), "5");
  EXPECT_FALSE(after_word("levels", kLevel));
  EXPECT_FALSE(after_word("уровеньки", kLevel));
}

}  // namespace
}  // namespace inarow::console
