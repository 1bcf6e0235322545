#include "os/interrupt.hpp"

#include <pthread.h>
#include <signal.h>

#include <thread>

namespace inarow::os {

// A signal handler may not request a stop, so the signal is blocked and a thread waits for it.
struct InterruptWatch::State {
  sigset_t watched{};
  sigset_t blocked_before{};
  std::stop_source source;
  std::jthread waiter;
};

InterruptWatch::InterruptWatch() : state_(std::make_unique<State>()) {
  sigemptyset(&state_->watched);
  sigaddset(&state_->watched, SIGINT);
  pthread_sigmask(SIG_BLOCK, &state_->watched, &state_->blocked_before);
  state_->waiter = std::jthread([&state = *state_](const std::stop_token& closing) {
    for (int number = 0; sigwait(&state.watched, &number) == 0 && !closing.stop_requested();) {
      state.source.request_stop();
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

}  // namespace inarow::os
