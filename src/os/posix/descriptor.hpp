#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#ifdef __APPLE__
extern "C" char** environ;  // no header declares it there
#endif

namespace inarow::os {

[[nodiscard]] inline std::error_code last_error() { return {errno, std::generic_category()}; }

/// Owns a file descriptor, or none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void reset(int number = -1) {
    if (is_open()) close(number_);
    number_ = number;
  }

 private:
  int number_;
};

struct Pipe {
  Descriptor out;
  Descriptor in;

  [[nodiscard]] bool open() {
    std::array<int, 2> ends{};
#ifdef __APPLE__
    if (pipe(ends.data()) != 0) return false;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
#endif
    // With a standard stream closed, an end would otherwise take its number and be used as it.
    for (int& end : ends) {
      if (end > STDERR_FILENO) continue;
      const Descriptor low(end);
      end = fcntl(low.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    }
    out.reset(ends[0]);
    in.reset(ends[1]);
    return out.is_open() && in.is_open();
  }
};

}  // namespace inarow::os
