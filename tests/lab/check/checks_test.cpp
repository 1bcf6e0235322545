#include "lab/check/checks.hpp"

#include <gmock/gmock.h>

#include <set>

#include "lab/check/scripts.hpp"

namespace inarow::check {
namespace {

using namespace std::chrono_literals;

constexpr const char* kFaultyBot = INAROW_FIXTURES "/faulty_bot.py";

Bot mock_bot(const std::string& trigger = "(?!)", const std::string& action = "",
             Milliseconds time = 60s) {
  return {.command = {"python3", "-IS", kFaultyBot, trigger, action},
          .turn_time = time,
          .tolerance = time,
          .start_time = 4 * time};
}

struct Fault {
  Check check;
  const char* trigger;
  const char* action;
  Problem problem;
  Verdict verdict = Verdict::kFail;
};

std::vector<Fault> faults() {
  using enum Check;
  using enum Problem;
  using Verdict::kAdvice;
  return {
      {kStart, "START", "hang()", kSilent},
      {kStart, "START", "say = print; obey(); next(sys.stdin); sys.exit()", kHeldBack},
      {kStart, "START", "print('OK', end='', flush=True)", kNoLineEnding},
      {kStart, "START", "say('Welcome'); obey()", kStrayLine},
      {kStart, "START", "say('ok')", kUnreadable},
      {kStart, "START", "say('ERROR no')", kRefused},
      {kStart, "START", "os.fork() or hang(); sys.exit(3)", kExited},
      {kStart, "START", "os.close(1); hang()", kClosedOutput},
      {kBegin, "BEGIN", "os.kill(os.getpid(), 9)", kCrashed},
      {kBegin, "BEGIN", "dawdle(3); obey()", kLate},
      {kBegin, "BEGIN", "move(); move()", kAnsweredTwice},
      {kBegin, "BEGIN", "say('7 7')", kUnreadable},
      {kBegin, "BEGIN", "while True: say('MESSAGE thinking')", kSilent},
      {kBegin, "BEGIN", "while True: say('SUGGEST 1,1')", kUnreadable},
      {kBegin, "BEGIN", "say('SUGGEST 1,1'); say(input()[5:])", kSuggested, kAdvice},
      {kTurn, "TURN", "move()", kTaken},
      {kInfo, "INFO thread_num", "say('OK')", kAnsweredInfo},
      {kInfo, "INFO unheard", "say('UNKNOWN key')", kAnsweredInfo, kAdvice},
      {kInfo, "INFO unheard", "int(line.split()[2])", kExited},
      {kEnd, "END", "pass", kKeptRunning},
      {kBoard, "BOARD", "read_stones(); say('UNKNOWN')", kRefused},
      {kCrLf, "END\r", "pass", kKeptRunning},
      {kReferee, "BOARD", "max(read_stones())", kExited},
      {kNearlyFull, "BOARD", "taken.update((y, x) for x, y in read_stones()); move()", kTaken},
      {kBoardAgain, "BOARD", "taken.update(read_stones()); move()", kTaken},
      {kStartAgain, "START", "say('OK') if points else obey()", kTaken},
      {kSize20, "START 20", "say('ERROR')", kRefused},
      {kSmallBoard, "START", "start(15, 15)", kOffBoard},
      {kLargeBoard, "START", "start(20, 20)", kTaken},
      {kTurnTime, "INFO timeout_turn 0", "hang()", kSilent},
      {kTurnTime, "TURN", "dawdle(0.5); obey()", kUsedTolerance, kAdvice},
      {kGameTime, "INFO time_left 200", "hang()", kSilent},
      {kUnknownCommand, "WAVE", "sys.exit(1)", kExited},
      {kUnknownCommand, "WAVE", "pass", kUnsupported, kAdvice},
      {kAbout, "ABOUT", "say('I am a bot')", kUnreadable, kAdvice},
      {kRestart, "RESTART", "say('OK')", kTaken},
      {kRestart, "RESTART", "say('UNKNOWN')", kUnsupported, kAdvice},
      {kTakeback, "TAKEBACK", "say('OK')", kTaken},
      {kTakeback, "TAKEBACK", "pass", kUnsupported, kAdvice},
      {kRectangle, "RECTSTART", "start(15, 20)", kOffBoard},
      {kSwap2, "SWAP2", "read_stones(); say('1,1 2,2 3,3')", kWrongStones, kAdvice},
      {kLowerCase, "board", "read_stones(); say('UNKNOWN')", kRefused, kAdvice},
      {kStandardError, "TURN", "print('hm', file=sys.stderr); obey()", kWroteErrors, kAdvice},
      {kClosedInput, "START", "obey(); sys.stdin.read(); hang()", kKeptRunning, kAdvice},
      {kBlock, "(?!)", "", kMissedBlock, kAdvice},
      {kWin, "(?!)", "", kMissedWin, kAdvice},
      {kRenju, "(?!)", "", kForbidden, kAdvice},
  };
}

TEST(Checks, EachFindsTheFaultThatItIsFor) {
  std::set<Check> tried;
  for (const Fault& fault : faults()) {
    std::pair<Verdict, std::optional<Problem>> found;
    const decltype(found) expected{fault.verdict, fault.problem};
    // On a busy machine the mock may not have got to its fault when a short time is up.
    for (Milliseconds time = 60ms; found != expected && time < 20s; time *= 4) {
      const Outcome outcome = run_check(fault.check, mock_bot(fault.trigger, fault.action, time));
      found = {outcome.verdict,
               outcome.finding ? std::optional(outcome.finding->problem) : std::nullopt};
    }
    EXPECT_EQ(found, expected) << script_of(fault.check).name << ": " << fault.action;
    tried.insert(fault.check);
  }
  EXPECT_EQ(std::ssize(tried), kCheckCount);
}

TEST(Checks, ASoundBotPassesAllButThoseOfPlayEvenIfItTakesOnlySize20) {
  const auto outcomes = run_checks(mock_bot("START (?!20)", "say('ERROR only 20')"));
  ASSERT_EQ(std::ssize(outcomes), kCheckCount);
  for (const Outcome& outcome : outcomes) {
    EXPECT_EQ(outcome.verdict, outcome.check < Check::kBlock ? Verdict::kPass : Verdict::kAdvice)
        << script_of(outcome.check).name;
  }
}

TEST(Checks, ARenjuBotMustKnowTheFoulsButNotSize20) {
  Bot bot = mock_bot("START 20", "say('ERROR')");
  bot.rule = Rule::kRenju;
  EXPECT_EQ(run_check(Check::kRenju, bot).verdict, Verdict::kFail);
  EXPECT_EQ(run_check(Check::kSize20, bot).verdict, Verdict::kAdvice);
}

TEST(Checks, TheRestAreSkippedAfterABadStartOrThreeFailuresInARow) {
  const auto skipped = [](const Bot& bot) {
    return std::ranges::count(run_checks(bot), Verdict::kSkipped, &Outcome::verdict);
  };
  EXPECT_EQ(skipped({.command = {INAROW_FIXTURES "/absent"}}), kCheckCount - 1);
  EXPECT_EQ(skipped(mock_bot("INFO", "sys.exit()")), kCheckCount - 4);
}

TEST(Checks, ATranscriptKeepsBothEndsOfAFloodAsPlainText) {
  const auto lines =
      run_check(Check::kStart, mock_bot("START", "for i in range(999): say(f'\\x1b{i}')\nobey()"))
          .transcript;
  ASSERT_EQ(lines.size(), 41U);
  EXPECT_THAT(lines[20].text, testing::MatchesRegex("[^\033]*19"));
  EXPECT_EQ(lines[21].omitted, 960);
  EXPECT_EQ(lines.back().text, "OK");
}

}  // namespace
}  // namespace inarow::check
