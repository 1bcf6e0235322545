#pragma once

#include <optional>
#include <stop_token>

#include "lab/check/outcome.hpp"
#include "lab/check/transcript.hpp"
#include "protocol/reply.hpp"
#include "rules/position.hpp"

namespace inarow::check {

struct Bot {
  std::vector<std::string> command;
  /// The rule that it is written for.
  Rule rule = Rule::kFreestyle;
  Milliseconds turn_time{300};
  /// How far an answer may overrun its time.
  Milliseconds tolerance{1000};
  /// For a process's first answer.
  Milliseconds start_time{5000};
  /// For `INFO folder`, unless it is empty.
  std::string folder;
};

/// Ends a check early. It is thrown and caught inside this folder.
struct Halt {
  Finding finding;
  bool is_advice = false;
};

/// A manager's side of one check. It is as strict as the strictest manager, keeps the board, and
/// throws a Halt at the first fault. Every wait has a deadline.
class Trial {
 public:
  /// `rules` are those of a board that the bot is known to take.
  Trial(const Bot& bot, const RuleSet& rules, std::stop_token stop)
      : bot_(bot), rules_(rules), stop_(std::move(stop)) {}
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  [[nodiscard]] const Bot& bot() const { return bot_; }
  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const std::vector<Line>& transcript() const { return transcript_.lines(); }
  /// The first that did not end the check.
  [[nodiscard]] const std::optional<Finding>& advice() const { return advice_; }

  /// A fresh process and transcript.
  void launch();
  /// Launches, starts a game on the usual board and sends the settings.
  void new_game();
  /// START or RECTSTART. False if the bot declines the size, as it may.
  [[nodiscard]] bool offer_board(const RuleSet& rules);
  /// The same for a size that it must take.
  void start(const RuleSet& rules);
  void send_settings(Rule rule);
  void send(const protocol::Command& command);
  void send_line(std::string_view line);
  /// For the commands from now on. They begin with LF, so that a trouble with CR shows by itself.
  void end_lines_with(std::string_view ending) { ending_ = ending; }
  void write_in_lower_case() { is_lower_case_ = true; }
  /// What the bot has for each move from now on, tolerance aside.
  void allow(Milliseconds time) { allowed_ = time; }
  void set_position(const Position& position) { position_ = position; }

  /// The answer to a command that was sent.
  protocol::Reply await(protocol::Verb asked);
  /// Awaits a move and plays it.
  Point await_move(protocol::Verb asked);
  Point ask_begin();
  Point ask_turn(Point move);
  Point ask_board(const Position& position);
  /// Sends a command that a bot need not know. Whatever is wrong with the answer is advice.
  protocol::Reply ask_optional(const protocol::Command& command);
  /// Empty if none comes in the time for an answer.
  [[nodiscard]] std::optional<std::string> next_line();

  /// Sends END and makes sure that no answer is left over. Says whether the bot exits in time.
  bool end(Milliseconds patience = match::EngineProcess::kTimeToExit);
  /// Says whether the bot exits in time without END.
  [[nodiscard]] bool close_input(Milliseconds patience);
  /// Ends the bot's process, if a check has left it running.
  void conclude();

  [[noreturn]] void fail(Problem problem, std::string_view detail = "",
                         std::int64_t number = 0) const;
  void advise(Problem problem, std::string_view detail = "", std::int64_t number = 0);
  /// Whether faults from now on are only advice.
  void set_lenient(bool is_lenient) { is_lenient_ = is_lenient; }
  [[nodiscard]] Finding finding(Problem problem, std::string_view detail,
                                std::int64_t number = 0) const;

 private:
  [[nodiscard]] Milliseconds time_for_answer() const;
  [[nodiscard]] std::int64_t waited() const;
  /// Empty at the deadline.
  std::optional<std::string> read_until(Clock::time_point deadline);
  /// The answer, or a refusal where one can only be of `asked`.
  protocol::Reply hear(protocol::Verb asked);
  [[noreturn]] void explain_silence(protocol::Verb asked);
  [[noreturn]] void explain_exit();

  const Bot& bot_;
  RuleSet rules_;
  std::stop_token stop_;
  Transcript transcript_;
  std::optional<match::EngineProcess> process_;
  Position position_;
  std::optional<Finding> advice_;

  std::string_view ending_ = "\n";
  bool is_lower_case_ = false;
  bool is_lenient_ = false;
  bool is_optional_ = false;
  bool has_answered_ = false;
  Milliseconds allowed_{0};
  std::string step_;
  Clock::time_point sent_;
  std::string refusal_;
};

}  // namespace inarow::check
