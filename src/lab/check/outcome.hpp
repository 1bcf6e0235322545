#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/match/engine_process.hpp"

// Trying a Gomocup engine against what managers send; see docs/checks.md.
namespace inarow::check {

/// In the order in which they run.
enum class Check {
  kStart,
  kBegin,
  kTurn,
  kInfo,
  kEnd,
  kBoard,
  kCrLf,
  kReferee,
  kNearlyFull,
  kBoardAgain,
  kStartAgain,
  kSize20,
  kSmallBoard,
  kLargeBoard,
  kTurnTime,
  kGameTime,
  kUnknownCommand,
  kAbout,
  kRestart,
  kTakeback,
  kRectangle,
  kSwap2,
  kLowerCase,
  kStandardError,
  kClosedInput,
  kBlock,
  kWin,
  kRenju,
};
inline constexpr int kCheckCount = static_cast<int>(Check::kRenju) + 1;

enum class Problem {
  kCannotStart,
  kSilent,
  /// The answer came out only once the next command had gone in.
  kHeldBack,
  kNoLineEnding,
  kLate,
  kUsedTolerance,
  kCrashed,
  kExited,
  kClosedOutput,
  kRefused,
  /// Other lines came instead of the answer.
  kUnreadable,
  /// Other lines came as well as the answer.
  kStrayLine,
  kAnsweredInfo,
  kAnsweredTwice,
  kSuggested,
  kOffBoard,
  kTaken,
  kForbidden,
  kWrongStones,
  kUnsupported,
  kKeptRunning,
  kWroteErrors,
  kMissedBlock,
  kMissedWin,
};
inline constexpr int kProblemCount = static_cast<int>(Problem::kMissedWin) + 1;

struct Finding {
  Problem problem = Problem::kSilent;
  /// The command at which it happened, such as `TURN`.
  std::string step;
  /// The bot's line or move. Safe to show.
  std::string detail;
  /// A signal, an exit status or milliseconds, where the problem has one.
  std::int64_t number = 0;
  /// The right move, after a miss.
  std::string better;
};

struct Line {
  match::Channel channel = match::Channel::kInput;
  /// Safe to show.
  std::string text;
  /// How many lines of a flood were dropped just before this one.
  std::int64_t omitted = 0;
};

enum class Verdict { kPass, kAdvice, kFail, kSkipped };

struct Outcome {
  Check check = Check::kStart;
  Verdict verdict = Verdict::kSkipped;
  /// With kAdvice and kFail.
  std::optional<Finding> finding;
  /// Of the check's last process.
  std::vector<Line> transcript;

  [[nodiscard]] bool is_ok() const {
    return verdict == Verdict::kPass || verdict == Verdict::kAdvice;
  }
};

}  // namespace inarow::check
