#include "app/live_text.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/strings.hpp"
#include "os/streams.hpp"

namespace inarow::app {

LiveText::LiveText(os::Stream stream, bool wanted)
    : stream_(stream), enabled_(wanted && os::obeys_escapes(stream)) {}

void LiveText::show(std::string_view lines) {
  constexpr int kMostLines = 12;
  if (!enabled_ || (shown_ == 0 && lines.empty())) return;
  std::string output = shown_ > 0 ? fmt::format("\r\x1b[{}A\x1b[J", shown_) : "";
  shown_ = 0;
  output += "\x1b[?7l";  // no wrapping, so that a line is one row
  for (const std::string_view line : split(lines, "\n")) {
    if (shown_ == kMostLines) break;
    output.append(line).append("\n");
    ++shown_;
  }
  output += "\x1b[?7h";
  (stream_ == os::Stream::kError ? std::cerr : std::cout) << output << std::flush;
}

}  // namespace inarow::app
