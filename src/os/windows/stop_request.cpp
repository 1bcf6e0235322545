#include "os/windows/stop_request.hpp"

#include <windows.h>

#include <mutex>
#include <utility>

namespace inarow::os {
namespace {

/// A console's handler can reach nothing but a global.
struct StopRequestState {
  std::mutex mutex;
  std::function<void()> on_stop;
} stop_request_state;

BOOL WINAPI handle_console_event(DWORD event) {
  {
    const std::lock_guard lock(stop_request_state.mutex);
    if (!stop_request_state.on_stop) return FALSE;
    stop_request_state.on_stop();
  }
  // Returning from any other event would end the process before it has saved.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

std::function<void()> exchange_on_stop(std::function<void()> on_stop) {
  const std::lock_guard lock(stop_request_state.mutex);
  return std::exchange(stop_request_state.on_stop, std::move(on_stop));
}

}  // namespace

StopRequestHandler::StopRequestHandler(std::function<void()> on_stop)
    : outer_(exchange_on_stop(std::move(on_stop))) {
  if (!outer_) SetConsoleCtrlHandler(handle_console_event, TRUE);
}

// The handler stays, and passes events on: removing it would wait for one that is asleep.
StopRequestHandler::~StopRequestHandler() { exchange_on_stop(std::move(outer_)); }

}  // namespace inarow::os
