#include "os/interrupt.hpp"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <istream>
#include <thread>

#include "os/posix/descriptor.hpp"

namespace inarow::os {

/// Standard input, until the writing end of `alarm` is closed.
class StoppableInput : public std::streambuf {
 public:
  explicit StoppableInput(const Pipe& alarm) : alarm_(alarm) {}

 private:
  // A byte at a time, so that no line that was read ahead is acted on after a stop.
  int_type underflow() override {
    std::array<pollfd, 2> sources{{{alarm_.out.number(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
    while (true) {
      const bool is_ready = poll(sources.data(), sources.size(), -1) > 0;
      if (is_ready && sources[0].revents != 0) return traits_type::eof();
      const auto count = is_ready ? read(STDIN_FILENO, &byte_, 1) : -1;
      if (count == 1) break;
      if (count == 0 || (errno != EINTR && errno != EAGAIN)) return traits_type::eof();
    }
    setg(&byte_, &byte_, &byte_ + 1);
    return traits_type::to_int_type(byte_);
  }

  const Pipe& alarm_;
  char byte_ = 0;
};

namespace {

bool is_ignored(int number) {
  struct sigaction action {};
  return sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

// A signal handler may not request a stop, so the signals are blocked and a thread waits for them.
struct InterruptWatch::State {
  sigset_t watched{};
  sigset_t blocked_before{};
  std::atomic<int> received = 0;
  std::stop_source source;
  Pipe alarm;
  StoppableInput bytes{alarm};
  std::istream input{&bytes};
  std::jthread waiter;
};

InterruptWatch::InterruptWatch() : state_(std::make_unique<State>()) {
  if (!state_->alarm.open()) throw std::system_error(last_error());
  sigemptyset(&state_->watched);
  sigaddset(&state_->watched, SIGINT);
  sigaddset(&state_->watched, SIGTERM);
  if (!is_ignored(SIGHUP)) sigaddset(&state_->watched, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &state_->watched, &state_->blocked_before);
  state_->waiter = std::jthread([&state = *state_](const std::stop_token& closing) {
    for (int number = 0; sigwait(&state.watched, &number) == 0 && !closing.stop_requested();) {
      if (state.received == 0) state.received = number;
      state.source.request_stop();
      state.alarm.in.reset();
    }
  });
}

InterruptWatch::~InterruptWatch() {
  state_->waiter.request_stop();
  pthread_kill(state_->waiter.native_handle(), SIGINT);
  state_->waiter.join();
  pthread_sigmask(SIG_SETMASK, &state_->blocked_before, nullptr);
}

std::stop_token InterruptWatch::token() const { return state_->source.get_token(); }

std::istream& InterruptWatch::input() const { return state_->input; }

int InterruptWatch::exit_status() const {
  constexpr int kSignalled = 128;
  const int number = state_->received;
  return number == 0 ? 0 : kSignalled + number;
}

void InterruptWatch::exit_if_stopped() const {
  const int number = state_->received;
  if (number == 0) return;
  std::fflush(stdout);
  signal(number, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &state_->watched, nullptr);
  raise(number);
}

void survive_file_size_limit() {
  // A handler, because the programs that we start would inherit SIG_IGN.
  struct sigaction action {};
  action.sa_handler = [](int) {};
  action.sa_flags = SA_RESTART;
  sigaction(SIGXFSZ, &action, nullptr);
}

}  // namespace inarow::os
