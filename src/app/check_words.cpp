#include "app/check_words.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace inarow::app {
namespace {

struct CheckWording {
  text::Message title;
  text::Message cure;
};

struct ProblemWording {
  text::Message problem;
  /// Where the problem itself points to one, whatever the check.
  std::optional<text::Message> cure;
};

constexpr auto kCheckWordings = std::to_array<std::pair<check::Check, CheckWording>>({
    {check::Check::kStart,
     {tr("Answers START with OK"),
      tr("Print OK alone on a line, or ERROR for a size that you do not play.")}},
    {check::Check::kBegin,
     {tr("Moves first after BEGIN"),
      tr("Print one move as x,y, such as 7,7, and nothing else on that line.")}},
    {check::Check::kTurn,
     {tr("Replies to TURN"), tr("TURN x,y is the opponent's move, and may come without BEGIN. "
                                "Record it, then print yours as x,y.")}},
    {check::Check::kInfo,
     {tr("Takes any INFO in silence"),
      tr("INFO may come at any time, even before START, and its value may be any text. Skip the "
         "keys that you do not know.")}},
    {check::Check::kEnd, {tr("Exits after END"), tr("Exit as soon as you read END.")}},
    {check::Check::kBoard,
     {tr("Moves after BOARD"), tr("After BOARD, read lines x,y,1 (yours) and x,y,2 (the "
                                  "opponent's) up to DONE, then print a move.")}},
    {check::Check::kCrLf,
     {tr("Reads lines that end in CR LF"), tr("Tournaments end each line with a carriage return "
                                              "and a line feed. Strip both before you compare.")}},
    {check::Check::kReferee,
     {tr("Takes START, INFO and an empty BOARD at once, as from Gomocup's referee"),
      tr("Several commands may arrive together, so read one line at a time. BOARD may list no "
         "stones.")}},
    {check::Check::kNearlyFull,
     {tr("Finds the last free points"),
      tr("Look at every point, edges included, and take a free one even if none is any good.")}},
    {check::Check::kBoardAgain,
     {tr("Forgets the old stones at a second BOARD"),
      tr("BOARD replaces the whole position: clear your board first.")}},
    {check::Check::kStartAgain,
     {tr("Begins a new game at a second START"),
      tr("Some managers send START before each game: clear your board.")}},
    {check::Check::kSize20,
     {tr("Plays on 20x20"), tr("The protocol requires size 20. Take the size from START, and make "
                               "your arrays large enough.")}},
    {check::Check::kSmallBoard,
     {tr("Plays on 7x7, or declines it"),
      tr("Keep to the size that START gives, or answer it with ERROR.")}},
    {check::Check::kLargeBoard,
     {tr("Plays on 25x25, or declines it"),
      tr("Answer START with ERROR if the board is larger than your arrays.")}},
    {check::Check::kTurnTime,
     {tr("Keeps to a short time for a move"),
      tr("INFO timeout_turn is the milliseconds for each move, and 0 means at once. Stop thinking "
         "before they are up.")}},
    {check::Check::kGameTime,
     {tr("Keeps to a game clock that is nearly out"),
      tr("INFO time_left is the milliseconds left for the whole game. Use only a part of them, "
         "whatever timeout_turn allows.")}},
    {check::Check::kUnknownCommand,
     {tr("Survives a command that it does not know"),
      tr("Answer any other command with UNKNOWN, and go on.")}},
    {check::Check::kAbout,
     {tr("Answers ABOUT"), tr("Some managers begin with ABOUT, and wait for one line such as "
                              "name=\"mine\", version=\"1.0\".")}},
    {check::Check::kRestart,
     {tr("Begins a new game at RESTART"), tr("Clear your board and print OK. If you print UNKNOWN, "
                                             "the manager runs your bot afresh.")}},
    {check::Check::kTakeback,
     {tr("Removes a stone at TAKEBACK"),
      tr("Free the point and print OK. If you print UNKNOWN, the manager sends the whole board.")}},
    {check::Check::kRectangle,
     {tr("Plays on 20x15 after RECTSTART"),
      tr("RECTSTART gives the width, which limits x, and then the height. Print OK, or UNKNOWN to "
         "do without it.")}},
    {check::Check::kSwap2,
     {tr("Plays the Swap2 opening"),
      tr("Only Swap2 games need it. Answer no stones with three points on one line; three with "
         "SWAP, one point or two; five with SWAP or one point.")}},
    {check::Check::kLowerCase,
     {tr("Reads commands in lower case"), tr("Yixin-Board writes its commands in lower case. Turn "
                                             "them to capitals before you compare.")}},
    {check::Check::kStandardError,
     {tr("Leaves standard error alone"),
      tr("Piskvork reads standard error as if it were your answer. Begin such lines with DEBUG.")}},
    {check::Check::kClosedInput,
     {tr("Exits when its input ends"), tr("Leave your loop when reading fails, or the bot will run "
                                          "for ever after a manager has crashed.")}},
    {check::Check::kBlock,
     {tr("Blocks the opponent's five"), tr("Look for a point where the opponent would make five, "
                                           "in all four directions and across gaps.")}},
    {check::Check::kWin,
     {tr("Wins at once when it can"), tr("Look for a five of your own before you block.")}},
    {check::Check::kRenju,
     {tr("Avoids Black's forbidden points in renju"),
      tr("Only renju needs it. After INFO rule 4, Black may not make two open threes, two fours, "
         "or six in a row.")}},
});
static_assert(kCheckWordings.size() == check::kCheckCount);

constexpr text::Message kCameBeforeAnswer = tr("'{detail}' came before the answer to {step}.");

constexpr auto kProblemWordings = std::to_array<std::pair<check::Problem, ProblemWording>>({
    {check::Problem::kCannotStart, {tr("The bot could not be run: {detail}")}},
    {check::Problem::kSilent,
     {tr("No answer to {step} in {number} ms."),
      tr("Did you flush? Call fflush(stdout) in C, or print(..., flush=True) in Python.")}},
    {check::Problem::kHeldBack,
     {tr("The answer to {step} came out only after the next command."),
      tr("Did you flush? Call fflush(stdout) in C, or print(..., flush=True) in Python. And read "
         "no further than the end of the line.")}},
    {check::Problem::kNoLineEnding,
     {tr("'{detail}' has no line ending."), tr("End each answer with a line feed, then flush.")}},
    {check::Problem::kLate,
     {tr("The answer to {step} came too late, after {number} ms."),
      tr("Think for less than INFO timeout_turn and time_left allow. A slow start needs "
         "--start-time.")}},
    {check::Problem::kUsedTolerance,
     {tr("The move took {number} ms, which only the tolerance excuses.")}},
    {check::Problem::kCrashed,
     {tr("The bot crashed at {step} with signal {number}."),
      tr("Look for an index off the board. In C, compiling with -g -fsanitize=address shows the "
         "line.")}},
    {check::Problem::kExited,
     {tr("The bot exited at {step} with status {number}."),
      tr("Keep reading commands until END. Any error message of yours is in the transcript.")}},
    {check::Problem::kClosedOutput, {tr("The bot closed its output at {step}.")}},
    {check::Problem::kRefused, {tr("The bot refused {step}: '{detail}'")}},
    {check::Problem::kUnreadable, {tr("'{detail}' is no answer to {step}.")}},
    {check::Problem::kStrayLine,
     {kCameBeforeAnswer, tr("Print no greeting, prompt or board. Begin any line that is not an "
                            "answer with MESSAGE or DEBUG.")}},
    {check::Problem::kAnsweredInfo,
     {kCameBeforeAnswer,
      tr("INFO and the stones of a BOARD get no answer, not even OK or UNKNOWN.")}},
    {check::Problem::kAnsweredTwice,
     {tr("A second move, {detail}, followed the answer to {step}."),
      tr("Print one move for each request, and none after END.")}},
    {check::Problem::kSuggested,
     {tr("The bot answered {step} with SUGGEST."),
      tr("Only Piskvork understands that. Print the move itself.")}},
    {check::Problem::kOffBoard,
     {tr("The answer to {step}, {detail}, is off the board."),
      tr("x is the column and y the row, and both count from 0.")}},
    {check::Problem::kTaken,
     {tr("The answer to {step}, {detail}, is already taken."),
      tr("Record your own moves as well as the opponent's. x is the column and y the row.")}},
    {check::Problem::kForbidden, {tr("{detail} is forbidden to Black.")}},
    {check::Problem::kWrongStones,
     {tr("'{detail}' is the wrong number of stones, or names a point that is not free.")}},
    {check::Problem::kUnsupported, {tr("The bot does not know {step}.")}},
    {check::Problem::kKeptRunning, {tr("The bot kept running.")}},
    {check::Problem::kWroteErrors, {tr("The bot wrote '{detail}' to standard error.")}},
    {check::Problem::kMissedBlock, {tr("The bot played {detail}, but only {better} stops five.")}},
    {check::Problem::kMissedWin, {tr("The bot played {detail}, but {better} makes five.")}},
});
static_assert(kProblemWordings.size() == check::kProblemCount);

template <class Key, class Wording, std::size_t kCount>
const Wording& wording_in(const std::array<std::pair<Key, Wording>, kCount>& table, Key key) {
  return std::ranges::find(table, key, &std::pair<Key, Wording>::first)->second;
}

/// Of these the check's own cure says what is left to say.
bool is_open_ended(check::Problem problem) {
  using enum check::Problem;
  return problem == kSilent || problem == kLate || problem == kCrashed || problem == kExited ||
         problem == kOffBoard || problem == kTaken;
}

}  // namespace

text::Message check_title(check::Check check) { return wording_in(kCheckWordings, check).title; }

Diagnosis diagnose(text::Language language, check::Check check, const check::Finding& finding) {
  const ProblemWording& wording = wording_in(kProblemWordings, finding.problem);
  Diagnosis diagnosis{say(language, wording.problem,
                          {{"step", finding.step},
                           {"detail", finding.detail},
                           {"number", finding.number},
                           {"better", finding.better}})};
  // Any check can meet a foul when the rule is renju.
  const auto topic = finding.problem == check::Problem::kForbidden ? check::Check::kRenju : check;
  if (!wording.cure || is_open_ended(finding.problem)) {
    diagnosis.cures.push_back(say(language, wording_in(kCheckWordings, topic).cure));
  }
  if (wording.cure) diagnosis.cures.push_back(say(language, *wording.cure));
  return diagnosis;
}

}  // namespace inarow::app
