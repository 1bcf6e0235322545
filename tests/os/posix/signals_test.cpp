#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "os/interrupt.hpp"
#include "os/posix/descriptor.hpp"
#include "os/terminal.hpp"

namespace inarow::os {
namespace {

/// Makes standard input a pipe that holds `text` and then stays silent.
Pipe type_and_wait(std::string_view text) {
  Pipe keyboard;
  if (!keyboard.open() || write(keyboard.in.number(), text.data(), text.size()) < 0) std::abort();
  dup2(keyboard.out.number(), STDIN_FILENO);
  return keyboard;
}

class StopSignal : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, StopSignal, testing::Values(SIGINT, SIGTERM, SIGHUP));

TEST_P(StopSignal, EndsAWaitingReadAndThenTheProcess) {
  const auto play = [number = GetParam()] {
    signal(number, SIG_DFL);
    const Pipe keyboard = type_and_wait("h8\n");
    const InterruptWatch watch;
    watch.exit_if_stopped();
    std::string line;
    std::getline(watch.input(), line);
    auto reading = std::async(std::launch::async, [&] { return watch.input().get(); });
    const bool waited = reading.wait_for(Milliseconds(20)) == std::future_status::timeout;
    kill(getpid(), number);
    if (waited && reading.get() == EOF && watch.token().stop_requested()) {
      std::cerr << "saved " << line;
    }
    watch.exit_if_stopped();
  };
  EXPECT_EXIT(play(), testing::KilledBySignal(GetParam()), "saved h8");
}

TEST_P(StopSignal, AsksTheTerminalToQuit) {
  const auto play = [number = GetParam()] {
    signal(number, SIG_DFL);
    const Pipe keyboard = type_and_wait("");
    Terminal terminal;
    raise(number);
    std::_Exit(terminal.wait(Milliseconds(0)).asked_to_quit ? 0 : 1);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), "");
}

TEST(InterruptWatch, LeavesAHangUpIgnoredUnderNohup) {
  const auto run = [] {
    signal(SIGHUP, SIG_IGN);
    const Pipe keyboard = type_and_wait("");
    const InterruptWatch watch;
    kill(getpid(), SIGHUP);
    kill(getpid(), SIGTERM);
    watch.input().get();
    watch.exit_if_stopped();
  };
  EXPECT_EXIT(run(), testing::KilledBySignal(SIGTERM), "");
}

}  // namespace
}  // namespace inarow::os
