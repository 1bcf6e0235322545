#include "os/streams.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <iostream>
#include <mutex>

#include "os/windows/console.hpp"

namespace inarow::os {
namespace {

constexpr DWORD kObeyEscapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;

/// How many bytes at the end of `text` begin a character that they do not complete.
std::size_t unfinished_bytes(std::string_view text) {
  for (std::size_t count = 1; count <= std::min<std::size_t>(3, text.size()); ++count) {
    const auto byte = static_cast<unsigned char>(text[text.size() - count]);
    if ((byte & 0xC0) == 0x80) continue;
    const std::size_t length = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
    return count < length ? count : 0;
  }
  return 0;
}

}  // namespace

/// Stands in for a standard stream's buffer while it lives.
class StandInBuffer : public std::streambuf {
 public:
  explicit StandInBuffer(std::ios& stream) : stream_(stream), before_(stream.rdbuf(this)) {}
  ~StandInBuffer() override { stream_.rdbuf(before_); }

 private:
  std::ios& stream_;
  std::streambuf* before_;
};

class ConsoleWriter : public StandInBuffer {
 public:
  ConsoleWriter(std::ostream& stream, HANDLE console)
      : StandInBuffer(stream), console_(console), mode_(console, kObeyEscapes) {}

  [[nodiscard]] bool was_used() const { return used_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    const std::lock_guard lock(mutex_);
    used_ = true;
    held_.append(bytes, count);
    const std::size_t whole = held_.size() - unfinished_bytes(held_);
    const bool written = write_console(console_, std::string_view(held_).substr(0, whole));
    held_.erase(0, whole);
    return written ? count : 0;
  }

  int_type overflow(int_type letter) override {
    if (letter == traits_type::eof()) return traits_type::not_eof(letter);
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }

  HANDLE console_;
  ConsoleMode mode_;
  std::mutex mutex_;
  std::string held_;
  std::atomic<bool> used_ = false;
};

class ConsoleReader : public StandInBuffer {
 public:
  using StandInBuffer::StandInBuffer;

 private:
  int_type underflow() override {
    line_ = read_some_input().value_or("");
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return line_.empty() ? traits_type::eof() : traits_type::to_int_type(line_[0]);
  }

  std::string line_;
};

struct StandardStreams::State {
  std::optional<ConsoleReader> input;
  std::optional<ConsoleWriter> output;
  std::optional<ConsoleWriter> errors;
};

StandardStreams::StandardStreams() : state_(std::make_unique<State>()) {
  for (std::FILE* file : {stdin, stdout, stderr}) {
    if (_fileno(file) >= 0) _setmode(_fileno(file), _O_BINARY);
  }
  if (is_terminal(Stream::kInput)) state_->input.emplace(std::cin);
  if (is_terminal(Stream::kOutput)) state_->output.emplace(std::cout, handle_of(Stream::kOutput));
  if (is_terminal(Stream::kError)) state_->errors.emplace(std::cerr, handle_of(Stream::kError));
}

StandardStreams::~StandardStreams() = default;

bool StandardStreams::errors_would_vanish() const {
  std::array<DWORD, 2> attached{};
  return state_->input && state_->errors && state_->errors->was_used() &&
         GetConsoleProcessList(attached.data(), static_cast<DWORD>(attached.size())) == 1;
}

// Wine's console accepts the mode and then prints the sequence, so only trying tells.
bool obeys_escapes(Stream stream) {
  return is_terminal(stream) && columns_taken("\x1b[?7h", kObeyEscapes) == 0;
}

}  // namespace inarow::os
