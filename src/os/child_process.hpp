#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/clock.hpp"
#include "base/result.hpp"

namespace inarow::os {

/// The words of a command line, where quotes and backslashes keep spaces inside a word.
/// Empty if a quote is left open.
[[nodiscard]] std::vector<std::string> split_command_line(std::string_view line);

/// A program whose standard streams are pipes. It and whatever it has started are killed when this
/// is destroyed, or when our process ends in any way. One thread at a time may call it.
class ChildProcess {
 public:
  enum class ReadError { kTimedOut, kStopped, kClosed };
  struct Exit {
    bool by_signal = false;
    /// The status or the signal.
    int number = 0;
  };

  static constexpr std::size_t kErrorBytesKept = std::size_t{1} << 20;

  /// `words` begins with a path, or a name to look for in PATH.
  [[nodiscard]] static Result<ChildProcess, std::error_code> start(std::vector<std::string> words);
  ChildProcess(ChildProcess&&) noexcept;
  ChildProcess& operator=(ChildProcess&&) noexcept;
  ~ChildProcess();

  /// Never blocks: what does not fit in the pipe goes out during later reads.
  void write(std::string_view bytes);
  /// Waits for some of its standard output.
  [[nodiscard]] Result<std::string, ReadError> read(Clock::time_point deadline,
                                                    const std::stop_token& stop = {});
  /// Closes its input and gives it `patience` to exit. Empty if it is still running.
  std::optional<Exit> finish(Milliseconds patience);
  /// What `read` and `finish` have gathered from its standard error since the last call: at most
  /// the last `kErrorBytesKept`. It never waits.
  [[nodiscard]] std::string take_errors();

 private:
  struct State;
  explicit ChildProcess(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace inarow::os
