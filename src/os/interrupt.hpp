#pragma once

#include <iosfwd>
#include <memory>
#include <stop_token>

namespace inarow::os {

/// While it lives, Ctrl-C, a request to terminate and a hang-up (unless under nohup) request a stop
/// instead of ending the process.
/// Make it before any other thread, and destroy it on the thread that made it.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();

  [[nodiscard]] std::stop_token token() const;
  /// To be read instead of std::cin: standard input, which a stop ends even during a read.
  [[nodiscard]] std::istream& input() const;
  /// After a stop, ends the process as the signal would have, so that a calling script stops too.
  /// For when all is saved. Returns if there was no stop.
  void exit_if_stopped() const;
  /// What a shell reports of a process that the signal ended, such as 130; 0 if there was no stop.
  [[nodiscard]] int exit_status() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Makes a write past `ulimit -f` fail, as one to a full disk does, instead of ending the process.
void survive_file_size_limit();

}  // namespace inarow::os
