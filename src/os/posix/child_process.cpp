#include "os/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "os/posix/descriptor.hpp"

namespace inarow::os {
namespace {

/// What is ready to be read. Closes `source` at the end of the stream.
std::string read_some(Descriptor& source) {
  // As much as a pipe holds, so that errors written before an answer are never read after it.
  std::array<char, 65'536> block{};
  const auto count = ::read(source.number(), block.data(), block.size());
  if (count > 0) return {block.data(), static_cast<std::size_t>(count)};
  if (count == 0 || errno != EINTR) source.reset();
  return {};
}

/// Starts a program in process `group`, or in a new one for 0. A stream of -1 is /dev/null.
Result<pid_t, std::error_code> spawn_in_group(std::vector<std::string> words,
                                              const std::array<int, 3>& streams, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < std::ssize(streams); ++target) {
    if (streams[target] >= 0) {
      posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    } else {
      posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
    }
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return failure(std::error_code(error, std::generic_category()));
  return child;
}

void kill_and_reap(pid_t process) {
  kill(process, SIGKILL);
  while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

std::vector<std::string> split_command_line(std::string_view line) {
  std::vector<std::string> words;
  std::optional<std::string> word;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char letter = line[i];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      if (word) words.push_back(*std::exchange(word, std::nullopt));
      continue;
    }
    if (!word) word.emplace();
    if (letter == '\\' && quote != '\'' && i + 1 < line.size()) {
      *word += line[++i];
    } else if (quote == 0 ? letter == '\'' || letter == '"' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      *word += letter;
    }
  }
  if (word) words.push_back(*word);
  return quote == 0 ? words : std::vector<std::string>{};
}

// The child shares a process group with a keeper: a shell that waits for the end of `lifeline` and
// then kills the group. Only we hold the other end, so that works even if we are killed outright.
struct ChildProcess::State {
  Pipe lifeline;
  /// We keep its reading end open too, so that writing to a dead child raises no SIGPIPE.
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_t keeper = 0;
  pid_t child = 0;
  std::optional<Exit> exit;
  std::string unsent;
  std::string untaken_errors;

  ~State() {
    if (keeper != 0) kill(-keeper, SIGKILL);
    if (child != 0 && !exit) kill_and_reap(child);
    if (keeper != 0) kill_and_reap(keeper);
  }

  bool has_exited() {
    if (int status = 0; !exit && waitpid(child, &status, WNOHANG) == child) {
      exit = WIFSIGNALED(status) ? Exit{true, WTERMSIG(status)} : Exit{false, WEXITSTATUS(status)};
    }
    return exit.has_value();
  }

  void send() {
    const auto count = ::write(input.in.number(), unsent.data(), unsent.size());
    if (count > 0) unsent.erase(0, count);
  }

  /// Serves whichever pipes are ready within `wait`, and returns any output.
  std::string exchange(Milliseconds wait) {
    std::array<pollfd, 3> pipes{{{output.out.number(), POLLIN, 0},
                                 {errors.out.number(), POLLIN, 0},
                                 {unsent.empty() ? -1 : input.in.number(), POLLOUT, 0}}};
    if (poll(pipes.data(), pipes.size(), static_cast<int>(wait.count())) <= 0) return {};
    if (pipes[2].revents != 0) send();
    if (pipes[1].revents != 0) {
      untaken_errors += read_some(errors.out);
      if (untaken_errors.size() > kErrorBytesKept) {
        untaken_errors.erase(0, untaken_errors.size() - kErrorBytesKept);
      }
    }
    return pipes[0].revents != 0 ? read_some(output.out) : "";
  }
};

Result<ChildProcess, std::error_code> ChildProcess::start(std::vector<std::string> words) {
  if (words.empty()) return failure(std::make_error_code(std::errc::invalid_argument));
  auto state = std::make_unique<State>();
  for (Pipe* pipe : {&state->lifeline, &state->input, &state->output, &state->errors}) {
    if (!pipe->open()) return failure(last_error());
  }
  const auto keeper =
      spawn_in_group({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -KILL 0"},
                     {state->lifeline.out.number(), -1, -1}, 0);
  if (!keeper) return failure(keeper.error());
  state->keeper = *keeper;
  const auto child = spawn_in_group(
      std::move(words),
      {state->input.out.number(), state->output.in.number(), state->errors.in.number()}, *keeper);
  if (!child) return failure(child.error());
  state->child = *child;
  state->lifeline.out.reset();
  state->output.in.reset();
  state->errors.in.reset();
  fcntl(state->input.in.number(), F_SETFL, O_NONBLOCK);
  return ChildProcess(std::move(state));
}

ChildProcess::ChildProcess(std::unique_ptr<State> state) : state_(std::move(state)) {}
ChildProcess::ChildProcess(ChildProcess&&) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&&) noexcept = default;
ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view bytes) {
  state_->unsent += bytes;
  state_->send();
}

Result<std::string, ChildProcess::ReadError> ChildProcess::read(Clock::time_point deadline,
                                                                const std::stop_token& stop) {
  // How soon a stop is noticed, or an exit while something the child started holds its output.
  constexpr Milliseconds kGlance{20};
  while (!stop.stop_requested()) {
    const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
    if (left <= Milliseconds(0)) return failure(ReadError::kTimedOut);
    const bool exited = state_->has_exited();
    std::string bytes = state_->exchange(exited ? Milliseconds(0) : std::min(left, kGlance));
    if (!bytes.empty()) return bytes;
    if (exited || !state_->output.out.is_open()) return failure(ReadError::kClosed);
  }
  return failure(ReadError::kStopped);
}

std::optional<ChildProcess::Exit> ChildProcess::finish(Milliseconds patience) {
  state_->input.in.reset();
  const auto deadline = Clock::now() + patience;
  while (!state_->has_exited() && Clock::now() < deadline) state_->exchange(Milliseconds(1));
  state_->exchange(Milliseconds(0));
  return state_->exit;
}

std::string ChildProcess::take_errors() { return std::exchange(state_->untaken_errors, {}); }

}  // namespace inarow::os
