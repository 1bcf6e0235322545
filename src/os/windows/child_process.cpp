#include "os/child_process.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "os/windows/child_pipe.hpp"
#include "os/windows/command_line.hpp"

namespace inarow::os {
namespace {

/// Its processes end when its one handle is closed, by us or by our death.
Handle new_job() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // A crash must lose the game, and not wait behind a dialogue box.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

/// The child is born in `job`, and inherits no other child's pipes.
Result<Handle, std::error_code> spawn_in_job(std::vector<std::string> words,
                                             std::array<HANDLE, 3> streams, HANDLE job) {
  constexpr DWORD kAttributes = 2;
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, kAttributes, 0, &size);
  std::vector<std::byte> storage(size);
  const auto list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  if (!InitializeProcThreadAttributeList(list, kAttributes, 0, &size)) return failure(last_error());
  const std::unique_ptr<std::remove_pointer_t<LPPROC_THREAD_ATTRIBUTE_LIST>,
                        decltype(&DeleteProcThreadAttributeList)>
      deleter(list, DeleteProcThreadAttributeList);
  const auto set = [list](DWORD_PTR attribute, void* value, SIZE_T bytes) {
    return UpdateProcThreadAttribute(list, 0, attribute, value, bytes, nullptr, nullptr);
  };
  if (!set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), sizeof streams) ||
      !set(PROC_THREAD_ATTRIBUTE_JOB_LIST, &job, sizeof job)) {
    return failure(last_error());
  }

  STARTUPINFOEXW start{.lpAttributeList = list};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  std::ranges::replace(words[0], '/', '\\');
  std::wstring line = widen(join_command_line(words));
  // The child inherits this, so a missing DLL or a crash ends it instead of opening a dialogue box.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  PROCESS_INFORMATION started{};
  // A hidden console of its own keeps our Ctrl-C from it, and its `cls` and `chcp` from us.
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                      EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr,
                      &start.StartupInfo, &started)) {
    return failure(last_error());
  }
  CloseHandle(started.hThread);
  return Handle(started.hProcess);
}

}  // namespace

struct ChildProcess::State {
  Handle job = new_job();
  std::optional<Handle> process;
  ChildPipe input;
  ChildPipe output;
  ChildPipe errors;
  std::string unsent;
  std::string untaken_errors;

  // It waits, so that the program's file can be built again at once.
  ~State() {
    constexpr DWORD kPatienceMs = 5000;
    TerminateJobObject(job.get(), 1);
    if (process) WaitForSingleObject(process->get(), kPatienceMs);
  }

  [[nodiscard]] bool has_exited() const { return is_signalled(*process); }

  /// Serves the pipes without waiting, and returns any output.
  std::string exchange() {
    input.send(unsent);
    std::string bytes = output.receive();
    // Last, so that errors written before an answer are never read after it.
    untaken_errors += errors.receive();
    if (untaken_errors.size() > kErrorBytesKept) {
      untaken_errors.erase(0, untaken_errors.size() - kErrorBytesKept);
    }
    return bytes;
  }

  void wait_for_news(Milliseconds most) const {
    std::vector<HANDLE> sources{process->get(), input.progress(), output.progress(),
                                errors.progress()};
    std::erase(sources, nullptr);
    WaitForMultipleObjects(static_cast<DWORD>(sources.size()), sources.data(), FALSE,
                           static_cast<DWORD>(std::max(most, Milliseconds(0)).count()));
  }
};

Result<ChildProcess, std::error_code> ChildProcess::start(std::vector<std::string> words) {
  if (words.empty()) return failure(std::make_error_code(std::errc::invalid_argument));
  auto state = std::make_unique<State>();
  const Handle input = state->input.open(ChildPipe::Direction::kToChild);
  const Handle output = state->output.open(ChildPipe::Direction::kFromChild);
  const Handle errors = state->errors.open(ChildPipe::Direction::kFromChild);
  if (!state->job.is_open() || !input.is_open() || !output.is_open() || !errors.is_open()) {
    return failure(last_error());
  }
  auto process =
      spawn_in_job(std::move(words), {input.get(), output.get(), errors.get()}, state->job.get());
  if (!process) return failure(process.error());
  state->process.emplace(std::move(*process));
  return ChildProcess(std::move(state));
}

ChildProcess::ChildProcess(std::unique_ptr<State> state) : state_(std::move(state)) {}
ChildProcess::ChildProcess(ChildProcess&&) noexcept = default;
ChildProcess& ChildProcess::operator=(ChildProcess&&) noexcept = default;
ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view bytes) {
  state_->unsent += bytes;
  state_->input.send(state_->unsent);
}

Result<std::string, ChildProcess::ReadError> ChildProcess::read(Clock::time_point deadline,
                                                                const std::stop_token& stop) {
  constexpr Milliseconds kGlanceAtStop{20};
  while (!stop.stop_requested()) {
    const auto left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
    if (left <= Milliseconds(0)) return failure(ReadError::kTimedOut);
    const bool exited = state_->has_exited();
    if (std::string bytes = state_->exchange(); !bytes.empty()) return bytes;
    if (exited || !state_->output.is_open()) return failure(ReadError::kClosed);
    state_->wait_for_news(std::min(left, kGlanceAtStop));
  }
  return failure(ReadError::kStopped);
}

std::optional<ChildProcess::Exit> ChildProcess::finish(Milliseconds patience) {
  state_->input.close();
  const auto deadline = Clock::now() + patience;
  while (!state_->has_exited() && Clock::now() < deadline) {
    state_->exchange();
    state_->wait_for_news(std::chrono::ceil<Milliseconds>(deadline - Clock::now()));
  }
  const bool exited = state_->has_exited();
  state_->exchange();
  DWORD status = 0;
  if (!exited || !GetExitCodeProcess(state_->process->get(), &status)) return std::nullopt;
  return Exit{false, static_cast<int>(status)};
}

std::string ChildProcess::take_errors() { return std::exchange(state_->untaken_errors, {}); }

}  // namespace inarow::os
