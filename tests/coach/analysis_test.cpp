#include <gmock/gmock.h>

#include "coach/analyze.hpp"
#include "coach/defend.hpp"
#include "coach/figures.hpp"
#include "support/minimax.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;

TEST(Analysis, DoesNotShowAMoveThatLosesToThreatsUnmarked) {
  const RuleSet renju = RuleSet::usual(Rule::kRenju);
  const Position position =
      test::after(renju, "h7i8h5h8j8i7i6g9j6k6g8j5j7g4k7l9f6i4l7h4j4f5h3m7i10j10k11j11k9k10m8j12");
  engine::Engine engine;
  // A later line gets about a tenth of the nodes, and the proof takes 90,000.
  const auto analysis = analyze(engine, position, {.nodes = 1'000'000, .lines = 3});
  ASSERT_EQ(analysis.lines.size(), 3);
  for (const engine::Line& line : analysis.lines) {
    EXPECT_TRUE(move_name(renju, line.moves[0]) != "j13" || line.verdict == Verdict::kLoss);
  }
}

TEST(Analysis, GivesAsManyLinesAsAskedAndEachProvenOneWhole) {
  for (const std::string_view moves :
       {"h11f7i10c8f10c10i8c9c7", "h8a1i8a3j8a5k8a7", "h8a1i8a3j8a5k8"}) {
    const Position position = test::after({}, moves);
    engine::Engine engine;
    const auto analysis = analyze(engine, position, {.nodes = 50'000, .lines = 5});
    EXPECT_EQ(analysis.lines.size(), 5);
    EXPECT_NE(analysis.verdict, Verdict::kUnknown);
    for (const engine::Line& line : analysis.lines) {
      if (line.verdict == Verdict::kUnknown) continue;
      EXPECT_EQ(test::replayed_verdict(position, line.moves), line.verdict);
    }
  }
}

TEST(AllDefences, AreExactOnASmallBoard) {
  Random random(1);
  engine::Engine engine;
  for (int round = 0; round < 20; ++round) {
    const Position position = test::random_endgame(random.pick(kRules), 6, random);
    const Defences defences = defend(engine, position, {});
    ASSERT_EQ(defences.points.size(), position.legal_points().size());
    for (const PointVerdict& point : defences.points) {
      EXPECT_EQ(point.verdict, test::true_verdict(position, point.move));
    }
  }
}

TEST(AllDefences, LeaveTheBlocksOfAThreeUnrefutedAndListEveryMoveWhenStopped) {
  const Position position = test::after({}, "h8i9j10i7i8j9g8");
  engine::Engine engine;
  std::vector<Move> standing;
  for (const PointVerdict& point : defend(engine, position, {.nodes = 5000}).points) {
    if (point.verdict == Verdict::kUnknown) standing.push_back(point.move);
    EXPECT_EQ(point.moves, point.verdict == Verdict::kLoss ? 2 : 0);
  }
  EXPECT_EQ(move_names({}, standing), "f8 j8");

  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(defend(engine, position, {}, source.get_token()).points.size(), 218);
}

TEST(Tactic, SeesAThreatToWinByFours) {
  // With k7 and k6, the four at k8 comes with an open three.
  const Position position = test::after({}, "h8g8i8a1j8a3k7a5");
  EXPECT_TRUE(tactic_of(position, test::point_named({}, "k6")).threatens_vcf);
  EXPECT_FALSE(tactic_of(position, test::point_named({}, "o1")).attacks());
}

}  // namespace
}  // namespace inarow::coach
