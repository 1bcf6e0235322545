#include "rules/opening.hpp"

#include <gmock/gmock.h>

#include "rules/alike.hpp"
#include "support/openings.hpp"

namespace inarow {
namespace {

using test::opening_after;
using Why = OpeningError::Cause;

constexpr RuleSet kRenjuBoard = RuleSet::usual(Rule::kRenju);

Point on_renju_board(std::string_view name) { return test::point_named(kRenjuBoard, name); }

/// Who was asked for each of the words, A being the opener, and then who is to play.
std::string askees(OpeningRule rule, std::string_view words) {
  OpeningState opening(rule, kRenjuBoard);
  std::string asked;
  const auto note = [&] { asked += opening.prompt().by == Role::kOpener ? 'A' : 'B'; };
  for (const auto word : split(words, " ")) {
    note();
    if (!opening.apply(test::opening_action(opening, word))) return "refused " + std::string(word);
  }
  asked += opening.is_done() ? " then " : " unfinished ";
  note();
  return asked;
}

std::optional<OpeningError> refusal_of(OpeningRule rule, std::string_view words,
                                       std::string_view next) {
  const OpeningState opening = opening_after(rule, words);
  return opening.refusal(test::opening_action(opening, next));
}

std::string alike_to(std::string_view moves, std::string_view point) {
  auto points = points_alike(test::after(kRenjuBoard, moves), on_renju_board(point));
  std::ranges::sort(points);
  return move_names(kRenjuBoard, points);
}

TEST(OpeningRules, GomokuRulesAskTheRightPlayers) {
  using enum OpeningRule;
  EXPECT_EQ(askees(kFree, ""), " then A");
  EXPECT_EQ(askees(kSwap, "a1 b5 o15 black"), "AAAB then A");
  EXPECT_EQ(askees(kSwap, "a1 b5 o15 white"), "AAAB then B");
  EXPECT_EQ(askees(kSwap, "a1 b5 o15 add"), "refused add");
  EXPECT_EQ(askees(kSwap2, "a1 b5 o15 black"), "AAAB then A");
  EXPECT_EQ(askees(kSwap2, "a1 b5 o15 add c3 c4 black"), "AAABBBA then B");
  EXPECT_EQ(askees(kSwap2, "a1 b5 o15 add c3 c4 white"), "AAABBBA then A");
  EXPECT_EQ(askees(kSwap2, "a1 b5 o15 add c3 c4 add"), "refused add");
  EXPECT_EQ(askees(kSwap1, "b2 black"), "AB then A");
  EXPECT_EQ(askees(kPro, "h8 a1 k8"), "ABA then B");
}

TEST(OpeningRules, RenjuRulesAskTheRightPlayers) {
  using enum OpeningRule;
  EXPECT_EQ(askees(kRif, "h8 h9 i9 white g7 i7 g9 g9"), "AAABBAAB then B");
  EXPECT_EQ(askees(kRif, "h8 h9 i9 black g7 i7 g9 g9"), "AAABABBA then A");
  EXPECT_EQ(askees(kYamaguchi, "h8 h9 i9 3 white g7 i7 g9 j10 i7"), "AAAABBAAAB then B");
  EXPECT_EQ(askees(kSoosorv8, "h8 h9 i9 white g7 1 black i7 i7"), "AAABBBAAB then B");
  EXPECT_EQ(askees(kSoosorv8, "h8 h9 i9 white g7 2 white i7 a1 i7"), "AAABBBABBA then A");
  EXPECT_EQ(askees(kTaraguchi10, "h8 white h9 black i9 white g7 black i7 white"),
            "ABBAABBAAB then B");
  // Whoever has just moved moves again after a swap.
  EXPECT_EQ(askees(kTaraguchi10, "h8 black h9 white i9 black g7 white i7 black"),
            "ABABABABAB then A");
  EXPECT_EQ(askees(kTaraguchi10,
                   "h8 white h9 black i9 white g7 offers "
                   "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4"),
            "ABBAABBAAAAAAAAAAAB then B");
}

TEST(OpeningRules, StonesKeepToTheirZones) {
  using enum OpeningRule;
  const OpeningError outside{Why::kOutsideZone};
  EXPECT_EQ(refusal_of(kRif, "", "h9"), outside);
  EXPECT_EQ(refusal_of(kRif, "h8", "j8"), outside);
  EXPECT_EQ(refusal_of(kRif, "h8 g7", "k8"), outside);
  EXPECT_EQ(refusal_of(kPro, "h8 h9", "j10"), outside);
  EXPECT_EQ(opening_after(kPro, "h8 h9").legal_actions().size(), 225 - 25);
  EXPECT_EQ(opening_after(kRif, "h8 g7").legal_actions().size(), 25 - 2);
  const std::string three = "h8 white h9 black i9 white";
  EXPECT_EQ(opening_after(kTaraguchi10, three).legal_actions().size(), 49 - 3);
  EXPECT_EQ(opening_after(kTaraguchi10, three + " e5 black").legal_actions().size(), 81 - 4);
  EXPECT_EQ(refusal_of(kSwap, "h8", "--")->cause, Why::kIllegalMove);
}

TEST(OpeningRules, NumbersAndOffersAreChecked) {
  using enum OpeningRule;
  const std::string four = "h8 h9 h7 white h6";
  EXPECT_EQ(refusal_of(kSoosorv8, four, "0"), OpeningError{Why::kBadNumber});
  EXPECT_EQ(refusal_of(kSoosorv8, four, "9"), OpeningError{Why::kBadNumber});
  EXPECT_EQ(refusal_of(kSoosorv8, four, "a1"), OpeningError{Why::kNotAsked});
  const OpeningError alike{Why::kAlike, {}, on_renju_board("g8")};
  EXPECT_EQ(refusal_of(kRif, four + " g8", "i7"), alike);
  EXPECT_EQ(refusal_of(kRif, four + " g8", "g8"), OpeningError{Why::kOfferedAlready});
  EXPECT_EQ(refusal_of(kRif, four + " g8 g9", "i7"), OpeningError{Why::kNotOffered});
  EXPECT_EQ(opening_after(kRif, four + " g8 g9").position().stone_count(), 4);
}

TEST(OpeningRules, NobodyHasAColourUntilOneIsChosen) {
  EXPECT_TRUE(OpeningState(OpeningRule::kPro).has_colours());
  EXPECT_FALSE(opening_after(OpeningRule::kSwap2, "a1 b5 o15 add c3 c4").has_colours());
  EXPECT_TRUE(opening_after(OpeningRule::kSwap2, "a1 b5 o15 white").has_colours());
}

TEST(OpeningRules, RandomPlayFinishesOnTheSmallestBoardAndUndoesExactly) {
  Random random(1);
  for (const OpeningRule rule : kOpeningRules) {
    EXPECT_EQ(opening_rule_named(opening_rule_name(rule)), rule);
    const int size = std::max(5, least_board_size(rule));
    for (int game = 0; game < 30; ++game) {
      OpeningState opening(rule, test::rules_of(Rule::kRenju, size, size));
      while (!opening.is_done()) {
        const auto legal = opening.legal_actions();
        ASSERT_FALSE(legal.empty());
        const OpeningState before = opening;
        ASSERT_TRUE(opening.apply(random.pick(legal)));
        OpeningState undone = opening;
        undone.undo();
        ASSERT_EQ(undone, before);
      }
      EXPECT_FALSE(opening.position().outcome().is_over());
    }
  }
}

TEST(AlikeMoves, TheMirrorMayLieOffTheCentre) {
  EXPECT_EQ(alike_to("h8 h9 h7 h6", "g8"), "g7 i8 i7");
  EXPECT_EQ(alike_to("h8 h9 h10 g9", "i8"), "i10");
  EXPECT_EQ(alike_to("h8 h9 i9 i8", "g7"), "j10");
  EXPECT_EQ(alike_to("h8 i9 g7 j10", "h9"), "i8");
}

TEST(AlikeMoves, ColoursAndTheBoardCount) {
  EXPECT_EQ(alike_to("h8 h9 i9 g7", "i7"), "");
  EXPECT_EQ(alike_to("h8 h9 i8 i9", "g7"), "j7");
  EXPECT_EQ(alike_to("h8 h9 h10 g9", "i1"), "");
}

}  // namespace
}  // namespace inarow
