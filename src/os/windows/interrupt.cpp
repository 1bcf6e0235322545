#include "os/interrupt.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <istream>
#include <thread>

#include "os/windows/console.hpp"
#include "os/windows/stop_request.hpp"

namespace inarow::os {

/// Standard input, until `alarm` is set.
class StoppableInput : public std::streambuf {
 public:
  explicit StoppableInput(const Handle& alarm) : alarm_(alarm) {}

 private:
  struct Reading {
    Handle done = new_event();
    std::optional<std::string> bytes;
  };

  /// Neither a line from the console nor a pipe can be waited for along with an event, so another
  /// thread reads, and after a stop is left to end with the process.
  std::string read_unless_stopped() {
    constexpr DWORD kControlCPatienceMs = 500;
    while (true) {
      const auto reading = std::make_shared<Reading>();
      std::thread([reading] {
        reading->bytes = read_some_input();
        SetEvent(reading->done.get());
      }).detach();
      const std::array events{alarm_.get(), reading->done.get()};
      if (WaitForMultipleObjects(2, events.data(), FALSE, INFINITE) == WAIT_OBJECT_0) return {};
      if (reading->bytes && !reading->bytes->empty()) return *reading->bytes;
      // Ctrl-C and a closing window end the read a moment before they reach the handler.
      const bool may_be_stop = is_terminal(Stream::kInput);
      if ((may_be_stop && is_signalled(alarm_, kControlCPatienceMs)) || reading->bytes) return {};
    }
  }

  // A byte at a time, so that no line that was read ahead is acted on after a stop.
  int_type underflow() override {
    if (is_signalled(alarm_)) return traits_type::eof();
    if (next_ == block_.size()) {
      block_ = read_unless_stopped();
      next_ = 0;
    }
    if (block_.empty()) return traits_type::eof();
    char* const byte = &block_[next_++];
    setg(byte, byte, byte + 1);
    return traits_type::to_int_type(*byte);
  }

  const Handle& alarm_;
  std::string block_;
  std::size_t next_ = 0;
};

struct InterruptWatch::State {
  std::stop_source source;
  Handle alarm = new_event();
  StoppableInput bytes{alarm};
  std::istream input{&bytes};
  StopRequestHandler handler{[this] {
    source.request_stop();
    SetEvent(alarm.get());
  }};
};

InterruptWatch::InterruptWatch() : state_(std::make_unique<State>()) {}
InterruptWatch::~InterruptWatch() = default;

std::stop_token InterruptWatch::token() const { return state_->source.get_token(); }

std::istream& InterruptWatch::input() const { return state_->input; }

int InterruptWatch::exit_status() const {
  constexpr int kAsAfterSigint = 130;
  return state_->source.stop_requested() ? kAsAfterSigint : 0;
}

void InterruptWatch::exit_if_stopped() const {
  if (!state_->source.stop_requested()) return;
  std::fflush(stdout);
  std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

// Windows has no such limit.
void survive_file_size_limit() {}

}  // namespace inarow::os
