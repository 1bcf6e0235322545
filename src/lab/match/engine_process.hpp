#pragma once

#include <deque>
#include <functional>

#include "os/child_process.hpp"
#include "protocol/command.hpp"
#include "protocol/line_splitter.hpp"

namespace inarow::match {

/// One of an engine's standard streams. The value marks its lines in a log.
enum class Channel : char { kInput = '<', kOutput = '>', kErrors = '!' };
/// Is told each line on them.
using Trace = std::function<void(Channel, std::string_view line)>;

/// A running Gomocup engine, as the manager's end of the pipes sees it: in lines.
class EngineProcess {
 public:
  using ReadError = os::ChildProcess::ReadError;
  using Exit = os::ChildProcess::Exit;
  /// After END, as the tournament's referee allows.
  static constexpr Milliseconds kTimeToExit{500};

  EngineProcess(os::ChildProcess child, Trace trace, std::stop_token stop)
      : child_(std::move(child)), trace_(std::move(trace)), stop_(std::move(stop)) {}

  /// `lines` are as protocol::write_command gives them.
  void send(std::string_view lines, std::string_view ending = "\r\n");
  [[nodiscard]] Result<std::string, ReadError> read_line(Clock::time_point deadline);
  /// What it has written since its last line ending.
  [[nodiscard]] std::optional<std::string> take_unfinished_line();
  /// Closes its input. Empty if it is still running after `patience`.
  std::optional<Exit> finish(Milliseconds patience = kTimeToExit);
  /// The last line on its standard error.
  [[nodiscard]] const std::string& last_complaint() const { return last_complaint_; }

 private:
  void gather_errors(bool is_last_chance);

  os::ChildProcess child_;
  Trace trace_;
  std::stop_token stop_;
  protocol::LineSplitter splitter_;
  std::deque<std::string> lines_;
  std::string unfinished_error_;
  std::string last_complaint_;
};

}  // namespace inarow::match
