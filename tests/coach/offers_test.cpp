#include <gmock/gmock.h>

#include "coach/analyze.hpp"
#include "coach/review.hpp"
#include "rules/alike.hpp"
#include "support/openings.hpp"
#include "text/study_text.hpp"

namespace inarow::coach {
namespace {

constexpr RuleSet kOfferRules = RuleSet::usual(Rule::kRenju);
constexpr Effort kOfferEffort{.nodes = 3000};

/// In Zuisei with this fourth move, i7 is strong, i6 doubtful and a corner hopeless.
Review review_with_offers(std::string_view fifth, std::string_view offers,
                          Effort effort = kOfferEffort) {
  const Position game = test::after(kOfferRules, "h8 h9 h6 i10 " + std::string(fifth));
  return review_game(game, effort, {}, {}, {}, {.offers = test::after(kOfferRules, offers).moves()})
      .value();
}

std::optional<TurningPoint> at_fifth_move(const Review& review) {
  for (const TurningPoint& point : review.turning_points) {
    EXPECT_GT(point.finding.ply(), 3);
    if (point.finding.ply() == 5) return point;
  }
  return std::nullopt;
}

TEST(FifthMoves, AnalysisListsTenOfWhichNoTwoAreAlike) {
  // The second has a mirror between two rows.
  for (const char* moves : {"h8 h9 h10 h11", "h8 h9 h7 h6", "h8 h9 i9 a1"}) {
    engine::Engine engine;
    const Position position = test::after(kOfferRules, moves);
    const auto lines = analyze(engine, position, {.nodes = 8000, .lines = 3}).lines;
    ASSERT_EQ(lines.size(), 10U);
    for (std::size_t i = 1; i < lines.size(); ++i) {
      EXPECT_LE(lines[i].win_rate, lines[i - 1].win_rate);
      for (std::size_t j = 0; j < i; ++j) {
        EXPECT_FALSE(are_alike(position, lines[i].moves[0], lines[j].moves[0])) << moves;
      }
    }
  }
  engine::Engine engine;
  EXPECT_EQ(analyze(engine, test::after({}, "h8 h9 h7 h6"), {.nodes = 500}).lines.size(), 1U);
}

TEST(FifthMoves, BlackIsBlamedForABadOfferAndNeverToldToPlayOneThatWasRefused) {
  const auto point = at_fifth_move(review_with_offers("o1", "i6 o1"));
  ASSERT_TRUE(point);
  const Finding& finding = point->finding;
  EXPECT_EQ(finding.side(), Side::kBlack);
  EXPECT_THAT(move_names(kOfferRules, finding.better), testing::Not(testing::AnyOf("", "i6")));
  EXPECT_THAT(text::heading({}, *point), testing::StartsWith("Move 5, Black's offer of o1: "));
  EXPECT_THAT(text::describe({}, finding), testing::HasSubstr("which was not offered"));

  const auto retry = [&](Point move) { return try_again(finding, move, kOfferEffort).value(); };
  EXPECT_TRUE(retry(finding.better[0]).accepted);
  EXPECT_FALSE(retry({0, 0}).accepted);
  EXPECT_EQ(text::describe({}, retry({8, 9})), "i6 was offered, or is like an offer.");
}

TEST(FifthMoves, WhiteIsBlamedForKeepingABetterOfferThanItHadTo) {
  // The record leaves out the move that was played.
  const auto point = at_fifth_move(review_with_offers("i7", "i6 o1"));
  ASSERT_TRUE(point);
  const Finding& finding = point->finding;
  EXPECT_EQ(finding.side(), Side::kWhite);
  EXPECT_EQ(move_names(kOfferRules, finding.better), "o1");
  EXPECT_GT(finding.best.win_rate, finding.played.win_rate + 0.2);
  EXPECT_THAT(text::heading({}, *point), testing::StartsWith("Move 5, White's choice of i7: "));
  EXPECT_THAT(text::describe({}, finding), testing::HasSubstr("White's chances fall"));

  const auto retry = [&](Point move) { return try_again(finding, move, kOfferEffort).value(); };
  EXPECT_TRUE(retry({14, 14}).accepted);
  EXPECT_FALSE(retry({8, 8}).accepted);
  EXPECT_THAT(text::describe({}, retry({0, 0})), testing::StartsWith("a15 was not on offer"));
}

// i6 is far weaker than i7, but Black has no better second offer.
TEST(FifthMoves, NobodyIsBlamedForTheWorstOfTheBestOffers) {
  constexpr Effort kEnoughToSeeIt{.nodes = 20'000};
  EXPECT_FALSE(at_fifth_move(review_with_offers("i6", "i7 i6", kEnoughToSeeIt)));
  EXPECT_TRUE(at_fifth_move(review_with_offers("i7", "i7 i6", kEnoughToSeeIt)));
}

TEST(FifthMoves, StonesLaidBeforeASwapAreNoMistakes) {
  using enum OpeningRule;
  const auto laid = [](OpeningRule rule, std::string_view words) {
    return RuledOpening::of(test::opening_after(rule, words)).laid;
  };
  EXPECT_EQ(laid(kRif, "h8 h9 h6 white i10 i6 i7 i7"), 3);
  EXPECT_EQ(laid(kSoosorv8, "h8 h9 h6 white i10 1 black i6 i6"), 4);
  EXPECT_EQ(laid(kSwap2, "h8 h9 h6 add a1 a2 black"), 5);
  EXPECT_EQ(laid(kPro, "h8 a1 k8"), 3);

  const Position game = test::after(kOfferRules, "h8 i9 j6 h9 a1");
  const auto plies = [&](int stones) {
    return review_game(game, kOfferEffort, {}, {}, {}, {stones}).value().turning_points.size();
  };
  EXPECT_GT(plies(0), 0U);
  EXPECT_EQ(plies(5), 0U);
}

}  // namespace
}  // namespace inarow::coach
