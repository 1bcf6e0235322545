#include "front/gomocup/inbox.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <thread>

#include "base/strings.hpp"
#include "front/gomocup/brain.hpp"
#include "support/gomocup.hpp"

namespace inarow::gomocup {
namespace {

using protocol::Verb;

constexpr Clock::time_point kAtFirst{std::chrono::seconds(1)};
constexpr Clock::time_point kMuchLater = kAtFirst + 2 * Inbox::kSentTogether;
constexpr Milliseconds kAmpleGrace{1'000'000};

TEST(Inbox, MoveNowStopsEarlierSearchesAndNoLaterOne) {
  for (const protocol::Command& stop :
       {protocol::Command{Verb::kYxStop},
        protocol::Command{.verb = Verb::kInfo, .key = "timeout_turn", .text = "0"}}) {
    Inbox inbox;
    inbox.post({Verb::kBegin}, kAtFirst);
    const Request first = inbox.take(kAmpleGrace);
    inbox.post({.verb = Verb::kInfo, .key = "timeout_turn", .text = "50"}, kMuchLater);
    EXPECT_FALSE(first.stop.stop_requested());
    inbox.post(stop, kMuchLater);
    inbox.post({Verb::kTurn}, kMuchLater);
    EXPECT_TRUE(first.stop.stop_requested());
    EXPECT_EQ(inbox.take(kAmpleGrace).command.text, "50");
    EXPECT_EQ(inbox.take(kAmpleGrace).command, stop);
    EXPECT_FALSE(inbox.take(kAmpleGrace).stop.stop_requested());
  }
}

TEST(Inbox, EndBreaksOffOnlyASearchThatWasNotSentWithIt) {
  for (const auto arrival : {kAtFirst, kMuchLater}) {
    Inbox inbox;
    inbox.post({Verb::kBegin}, kAtFirst);
    const Request search = inbox.take(kAmpleGrace);
    inbox.post({Verb::kEnd}, arrival);
    EXPECT_EQ(search.stop.stop_requested(), arrival == kMuchLater);
    EXPECT_EQ(inbox.is_abandoned(), arrival == kMuchLater);
  }
}

TEST(Inbox, ANewGameStopsTheSearchButStillWantsItsMove) {
  Inbox inbox;
  inbox.post({Verb::kBegin}, kAtFirst);
  const Request search = inbox.take(kAmpleGrace);
  inbox.post({Verb::kStart}, kMuchLater);
  EXPECT_TRUE(search.stop.stop_requested());
  EXPECT_FALSE(inbox.is_abandoned());
}

TEST(Inbox, TimeRunsFromArrivalOrFromTheEndOfTheSearchAhead) {
  Inbox inbox;
  inbox.post({Verb::kBegin}, kAtFirst);
  inbox.post({Verb::kTurn}, kAtFirst);
  EXPECT_EQ(inbox.take(kAmpleGrace).start, kAtFirst);
  const auto first_ended = Clock::now();
  EXPECT_GE(inbox.take(kAmpleGrace).start, first_ended);
}

TEST(Brain, AnswersEveryRequestBeforeTheEndEvenIfNoSearchWouldFinish) {
  struct EndlessMoveSource : test::ScriptedMoveSource {
    engine::Analysis search(const Question& question) override {
      while (!question.stop.stop_requested()) std::this_thread::sleep_for(Milliseconds(1));
      return ScriptedMoveSource::search(question);
    }
  };
  for (const std::string ending : {"", "\r\nEND\r\nABOUT\r\n"}) {
    EndlessMoveSource source;
    std::stringbuf input("START 15\r\nBEGIN\r\nTURN 7,7" + ending);
    std::ostringstream output;
    run_brain(input, output, source);
    const std::string replies = output.str();
    const auto message = testing::StartsWith("MESSAGE ");
    EXPECT_THAT(split(replies, "\n"), testing::ElementsAre("OK", message, "0,0", message, "1,0"));
  }
}

}  // namespace
}  // namespace inarow::gomocup
