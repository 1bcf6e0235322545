#include "front/browser/wire.hpp"

#include <gtest/gtest.h>

#include "play/runners.hpp"
#include "support/openings.hpp"

namespace inarow::browser {
namespace {

template <class Value>
Value crossed(const Value& value) {
  return wire::decode<Value>(wire::encode(value));
}

play::Answer answer_to(const play::Job& job) {
  play::WaitingRunner runner;
  runner.start(1, job);
  return runner.take_report().value().answer.value();
}

TEST(Wire, APositionKeepsItsRuleStonesAndMoves) {
  const Position played = test::after(test::rules_of(Rule::kCaro, 17, 13, 6), "h8 i9 a1");
  EXPECT_EQ(crossed(played), played);
  const coach::Puzzle& set_up = coach::built_in_puzzles().front();
  EXPECT_EQ(crossed(set_up), set_up);
}

TEST(Wire, AnOpeningKeepsItsSwapsAndOffersAndIsAnswered) {
  const auto opening = test::opening_after(OpeningRule::kSoosorv8, "h8 h9 i9 black g7 2 white i7");
  EXPECT_EQ(crossed(opening), opening);
  const play::Job job = play::OpeningJob{opening, {1, 1, {.nodes = 300}}};
  const auto turn = std::get<play::OpeningTurn>(crossed(answer_to(crossed(job))));
  ASSERT_EQ(turn.actions.size(), 1U);
  EXPECT_FALSE(opening.refusal(turn.actions[0]));
}

TEST(Wire, AReviewIsTheSameFromAcrossIt) {
  const play::Job job = play::ReviewJob{
      test::after(RuleSet{}, "h8 a1 i8 a3 j8 a5 k8 a7 l8"), std::nullopt, {.nodes = 300}};
  const auto here = std::get<play::Reviewed>(answer_to(job));
  const auto there = std::get<play::Reviewed>(crossed(answer_to(crossed(job))));
  ASSERT_EQ(there.review.graph.size(), 10U);
  EXPECT_EQ(there.puzzles, here.puzzles);
  EXPECT_EQ(wire::encode(there.review), wire::encode(here.review));
}

TEST(Wire, BytesThatEndTooSoonAreRefused) {
  const std::string bytes = wire::encode(play::Job(play::PuzzleMoveJob{test::after({}, "h8")}));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW((void)wire::decode<play::Job>(bytes.substr(0, size)), std::out_of_range);
  }
}

}  // namespace
}  // namespace inarow::browser
