#include "coach/hint.hpp"

#include <gmock/gmock.h>

#include "casual_game.hpp"
#include "coach/analyze.hpp"
#include "support/minimax.hpp"
#include "text/study_text.hpp"

namespace inarow::coach {
namespace {

std::string hint_step(const Hint& hint, HintStep step) {
  return text::describe(text::Language::kEnglish, hint, step);
}

TEST(Hint, SaysWhatThenWhereThenTheMove) {
  const Hint hint = find_hint(test::after({}, "h8g8i8a1j8a3k8"), {.nodes = 500}).value();
  EXPECT_EQ(hint_step(hint, HintStep::kIdea), "Black has a four: find it and stop it.");
  EXPECT_THAT(hint_step(hint, HintStep::kArea), testing::StartsWith("Look in the box from "));
  EXPECT_EQ(hint_step(hint, HintStep::kMove), "Play l8, which blocks the four h8-k8.");
}

TEST(Hint, PointsToAFork) {
  const Hint hint = find_hint(test::after(RuleSet::tictactoe(), "a1b2c3a3")).value();
  EXPECT_EQ(hint_step(hint, HintStep::kIdea), "You can win: look for a fork.");
  EXPECT_EQ(hint_step(hint, HintStep::kArea), "Look along the row from a1 to c1.");
  EXPECT_EQ(hint_step(hint, HintStep::kMove), "Play c1: you have a fork at c1 (a1-c1 and c1-c3).");
}

TEST(Hint, IsLegalAndInsideItsAreaUnderAnyRules) {
  Random random(9);
  for (int round = 0; round < 40; ++round) {
    const int k = random.between(3, 6);
    const auto rules =
        test::rules_of(random.pick(kRules), random.between(k, 12), random.between(3, 12), k);
    const Position position = test::casual_game(rules, random.between(0, 14), random);
    const auto hint = find_hint(position, {.nodes = 200});
    ASSERT_EQ(hint.has_value(), !position.outcome().is_over());
    if (!hint) continue;
    const Move move = hint->move();
    EXPECT_TRUE(position.is_legal(move));
    EXPECT_TRUE(rules.contains(hint->area_first) && rules.contains(hint->area_last));
    EXPECT_TRUE(hint->area_first.x <= move.x && move.x <= hint->area_last.x &&
                hint->area_first.y <= move.y && move.y <= hint->area_last.y);
    EXPECT_EQ(hint_step(*hint, HintStep::kIdea).find_first_of("0123456789"), std::string::npos);
    EXPECT_THAT(hint_step(*hint, HintStep::kMove), testing::HasSubstr(move_name(rules, move)));
  }
}

TEST(Analyze, NamesTheExactValueOfEachLineOnASmallBoard) {
  Random random(10);
  engine::Engine engine;
  for (int round = 0; round < 30; ++round) {
    const Position position = test::random_endgame(random.pick(kRules), 7, random);
    const auto analysis = analyze(engine, position, {.nodes = 20'000, .lines = 2});
    EXPECT_EQ(analysis.verdict, test::true_verdict(position));
    for (const engine::Line& line : analysis.lines) {
      if (line.verdict == engine::Verdict::kUnknown) continue;
      EXPECT_EQ(line.verdict, test::true_verdict(position, line.moves[0]));
    }
  }
}

}  // namespace
}  // namespace inarow::coach
