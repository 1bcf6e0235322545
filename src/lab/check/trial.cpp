#include "lab/check/trial.hpp"

#include "base/strings.hpp"
#include "lab/match/requests.hpp"
#include "os/child_process.hpp"
#include "protocol/fields.hpp"

namespace inarow::check {
namespace {

using match::info;
using protocol::Reply;
using protocol::Verb;
using ReadError = match::EngineProcess::ReadError;

/// Some managers know a reply only in capitals, and OK only alone on its line.
Reply read_strictly(std::string_view line) {
  Reply reply = protocol::read_reply(line);
  const bool is_loose = (reply.kind == Reply::Kind::kOk && line != "OK") ||
                        (reply.kind == Reply::Kind::kRemark && !line.starts_with("MESSAGE") &&
                         !line.starts_with("DEBUG"));
  return is_loose ? Reply{} : reply;
}

}  // namespace

void Trial::launch() {
  conclude();
  transcript_ = {};
  has_answered_ = false;
  allowed_ = bot_.turn_time;
  auto child = os::ChildProcess::start(bot_.command);
  if (!child) fail(Problem::kCannotStart, child.error().message());
  process_.emplace(std::move(*child), std::bind_front(&Transcript::add, &transcript_), stop_);
}

void Trial::new_game() {
  launch();
  start(rules_);
  send_settings(rules_.rule());
}

bool Trial::offer_board(const RuleSet& rules) {
  send({Verb::kStart, {rules.width(), rules.height()}});
  position_ = Position(rules);
  return hear(Verb::kStart).kind == Reply::Kind::kOk;
}

void Trial::start(const RuleSet& rules) {
  if (!offer_board(rules)) fail(Problem::kRefused, refusal_);
}

void Trial::send_settings(Rule rule) {
  send(info("timeout_turn", bot_.turn_time.count()));
  send(info("timeout_match", 0));
  send(info("max_memory", 350 << 20));
  send(info("game_type", 1));
  send(info("rule", rule_number(rule)));
  send(info("time_left", match::kNoClock.count()));
}

void Trial::send(const protocol::Command& command) { send_line(protocol::write_command(command)); }

void Trial::send_line(std::string_view line) {
  step_ = line.substr(0, line.find_first_of(" \n"));
  process_->send(is_lower_case_ ? ascii_lower(line) : std::string(line), ending_);
  sent_ = Clock::now();
}

Milliseconds Trial::time_for_answer() const {
  return has_answered_ && step_ != "START" ? allowed_ + bot_.tolerance : bot_.start_time;
}

std::int64_t Trial::waited() const {
  return std::chrono::round<Milliseconds>(Clock::now() - sent_).count();
}

std::optional<std::string> Trial::read_until(Clock::time_point deadline) {
  auto line = process_->read_line(deadline);
  if (line) return std::move(*line);
  if (line.error() == ReadError::kClosed) explain_exit();
  return std::nullopt;
}

std::optional<std::string> Trial::next_line() { return read_until(sent_ + time_for_answer()); }

Reply Trial::hear(Verb asked) {
  const bool wants_ok = Reply{Reply::Kind::kOk}.answers(asked);
  std::optional<std::string> stray;
  const auto stray_is = [&](Reply::Kind kind) { return read_strictly(*stray).kind == kind; };
  while (const auto line = next_line()) {
    Reply reply = read_strictly(*line);
    if (reply.answers(asked)) {
      has_answered_ = true;
      if (!stray) return reply;
      const bool is_reply = stray_is(Reply::Kind::kOk) || stray_is(Reply::Kind::kRefusal);
      fail(is_reply ? Problem::kAnsweredInfo : Problem::kStrayLine, *stray);
    }
    // Otherwise a refusal may be of an INFO line, with the move still to come.
    if (reply.kind == Reply::Kind::kRefusal && (wants_ok || is_optional_)) {
      refusal_ = *line;
      return reply;
    }
    if (reply.kind == Reply::Kind::kSuggestion && !wants_ok && step_ != "PLAY") {
      advise(Problem::kSuggested, *line);
      send({Verb::kPlay, reply.point});
    } else if (reply.kind != Reply::Kind::kRemark && !stray) {
      stray = line;
    }
  }
  if (stray)
    fail(stray_is(Reply::Kind::kRefusal) ? Problem::kRefused : Problem::kUnreadable, *stray);
  if (is_optional_) fail(Problem::kUnsupported);
  explain_silence(asked);
}

// Waiting longer, and then saying END, tells a slow bot from one whose answer is in a buffer.
void Trial::explain_silence(Verb asked) {
  Finding found = finding(Problem::kSilent, "", time_for_answer().count());
  const auto answers_within = [&](Milliseconds patience) {
    const auto deadline = Clock::now() + patience;
    while (const auto line = process_->read_line(deadline)) {
      if (protocol::read_reply(*line).answers(asked)) return true;
    }
    return false;
  };
  if (answers_within(2 * bot_.tolerance)) fail(Problem::kLate, "", waited());
  if (const auto line = process_->take_unfinished_line()) fail(Problem::kNoLineEnding, *line);
  send({Verb::kEnd});
  if (answers_within(bot_.tolerance)) found.problem = Problem::kHeldBack;
  throw Halt{found, is_lenient_};
}

void Trial::explain_exit() {
  const auto exit = process_->finish(bot_.tolerance);
  if (!exit) fail(Problem::kClosedOutput);
  fail(exit->by_signal ? Problem::kCrashed : Problem::kExited, "", exit->number);
}

Reply Trial::await(Verb asked) {
  Reply reply = hear(asked);
  if (reply.kind != Reply::Kind::kRefusal) return reply;
  fail(is_optional_ ? Problem::kUnsupported : Problem::kRefused, refusal_);
}

Point Trial::await_move(Verb asked) {
  const Point move = await(asked).point;
  const std::string written = protocol::write_point(move);
  if (!position_.rules().contains(move)) fail(Problem::kOffBoard, written);
  if (const auto played = position_.play(move); !played) {
    if (played.error().refusal != Refusal::kForbidden) fail(Problem::kTaken, written);
    throw Halt{finding(Problem::kForbidden, written), is_lenient_ || bot_.rule != Rule::kRenju};
  }
  return move;
}

Point Trial::ask_begin() {
  send({Verb::kBegin});
  return await_move(Verb::kBegin);
}

Point Trial::ask_turn(Point move) {
  position_.play_legal(move);
  send({Verb::kTurn, move});
  return await_move(Verb::kTurn);
}

Point Trial::ask_board(const Position& position) {
  position_ = position;
  send(match::list_stones(Verb::kBoard, position));
  return await_move(Verb::kBoard);
}

Reply Trial::ask_optional(const protocol::Command& command) {
  send(command);
  is_optional_ = true;
  Reply reply = await(command.verb);
  is_optional_ = false;
  return reply;
}

bool Trial::end(Milliseconds patience) {
  const std::string last_request = step_;
  send({Verb::kEnd});
  auto line = process_->read_line(sent_ + patience);
  for (; line; line = process_->read_line(sent_ + patience)) {
    if (protocol::read_reply(*line).kind != Reply::Kind::kMove) continue;
    step_ = last_request;
    fail(Problem::kAnsweredTwice, *line);
  }
  // Closing its input at once would end a bot that pays END no heed.
  const bool has_exited = line.error() == ReadError::kClosed && process_->finish(patience);
  process_.reset();
  return has_exited;
}

bool Trial::close_input(Milliseconds patience) {
  const bool has_exited = process_->finish(patience).has_value();
  process_.reset();
  return has_exited;
}

void Trial::conclude() {
  if (process_) end();
}

Finding Trial::finding(Problem problem, std::string_view detail, std::int64_t number) const {
  return {problem, step_, protocol::excerpt(detail), number};
}

void Trial::fail(Problem problem, std::string_view detail, std::int64_t number) const {
  throw Halt{finding(problem, detail, number), is_lenient_ || is_optional_};
}

void Trial::advise(Problem problem, std::string_view detail, std::int64_t number) {
  if (!advice_) advice_ = finding(problem, detail, number);
}

}  // namespace inarow::check
