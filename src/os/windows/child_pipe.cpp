#include "os/windows/child_pipe.hpp"

#include <fmt/format.h>

#include <random>

namespace inarow::os {
namespace {

constexpr DWORD kPipeBytes = 65'536;

}  // namespace

Handle ChildPipe::open(Direction direction) {
  const bool to_child = direction == Direction::kToChild;
  const auto name = widen(
      fmt::format(R"(\\.\pipe\inarow-{}-{:08x})", GetCurrentProcessId(), std::random_device{}()));
  const DWORD access = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  pipe_.reset(CreateNamedPipeW(name.c_str(),
                               access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                               PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr));
  if (!is_open()) return Handle();
  transfer_.hEvent = done_.get();
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  // With the rights to attributes that an anonymous pipe's end has.
  const DWORD rights =
      to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  return Handle(CreateFileW(name.c_str(), rights, 0, &inherited, OPEN_EXISTING, 0, nullptr));
}

void ChildPipe::close() {
  if (std::exchange(busy_, false)) {
    // The system uses `block_` and `transfer_` until it has answered.
    CancelIoEx(pipe_.get(), &transfer_);
    DWORD count = 0;
    GetOverlappedResult(pipe_.get(), &transfer_, &count, TRUE);
  }
  pipe_.reset();
}

void ChildPipe::begin(BOOL finished) {
  busy_ = finished || GetLastError() == ERROR_IO_PENDING;
  if (!busy_) close();
}

bool ChildPipe::collect(DWORD& count) {
  if (!busy_) return false;
  const bool succeeded = GetOverlappedResult(pipe_.get(), &transfer_, &count, FALSE) != 0;
  if (!succeeded && GetLastError() == ERROR_IO_INCOMPLETE) return false;
  busy_ = false;
  if (!succeeded) close();
  return succeeded;
}

void ChildPipe::send(std::string& unsent) {
  DWORD count = 0;
  collect(count);
  while (is_open() && !busy_ && !unsent.empty()) {
    block_ = unsent.substr(0, kPipeBytes);
    unsent.erase(0, block_.size());
    begin(WriteFile(pipe_.get(), block_.data(), static_cast<DWORD>(block_.size()), nullptr,
                    &transfer_));
    collect(count);
  }
}

std::string ChildPipe::receive() {
  block_.resize(kPipeBytes);
  const auto begin_read = [this] {
    begin(ReadFile(pipe_.get(), block_.data(), kPipeBytes, nullptr, &transfer_));
  };
  std::string bytes;
  // A read that was waiting ends with the child's first write, so a second takes the rest.
  for (int round = 0; round < 2 && is_open(); ++round) {
    if (!busy_) begin_read();
    if (DWORD count = 0; collect(count)) bytes.append(block_, 0, count);
  }
  if (is_open() && !busy_) begin_read();
  return bytes;
}

}  // namespace inarow::os
