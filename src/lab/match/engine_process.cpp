#include "lab/match/engine_process.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.hpp"

namespace inarow::match {

void EngineProcess::send(std::string_view lines, std::string_view ending) {
  std::string bytes;
  for (const std::string_view line : split(lines, "\n")) {
    if (trace_) trace_(Channel::kInput, line);
    bytes.append(line).append(ending);
  }
  child_.write(bytes);
}

Result<std::string, EngineProcess::ReadError> EngineProcess::read_line(Clock::time_point deadline) {
  while (lines_.empty()) {
    const auto bytes = child_.read(deadline, stop_);
    gather_errors(!bytes);
    if (!bytes) return failure(bytes.error());
    for (const char byte : *bytes) {
      if (auto line = splitter_.add(byte)) lines_.push_back(std::move(*line));
    }
  }
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  if (trace_) trace_(Channel::kOutput, line);
  return line;
}

std::optional<std::string> EngineProcess::take_unfinished_line() {
  auto line = splitter_.finish();
  if (line && trace_) trace_(Channel::kOutput, *line);
  return line;
}

std::optional<EngineProcess::Exit> EngineProcess::finish(Milliseconds patience) {
  const auto exit = child_.finish(patience);
  gather_errors(true);
  return exit;
}

// Not through a LineSplitter, which would take the indentation from a board or a traceback.
void EngineProcess::gather_errors(bool is_last_chance) {
  // The engine's clock runs while its lines are logged, so a flood is cut to its end.
  constexpr std::size_t kMostLinesAtOnce = 1000;
  constexpr std::size_t kLongestLine = protocol::LineSplitter::kLongestLine;
  std::string text = std::exchange(unfinished_error_, {}) + child_.take_errors();
  if (!is_last_chance) {
    const std::size_t whole = text.find_last_of("\r\n") + 1;
    unfinished_error_ = text.substr(whole, kLongestLine);
    text.resize(whole);
  }
  const auto lines = split(text, "\r\n");
  if (!lines.empty()) last_complaint_ = lines.back();
  if (!trace_) return;
  if (lines.size() > kMostLinesAtOnce) trace_(Channel::kErrors, "...");
  for (const auto line : std::span(lines).last(std::min(lines.size(), kMostLinesAtOnce))) {
    trace_(Channel::kErrors, line.substr(0, kLongestLine));
  }
}

}  // namespace inarow::match
