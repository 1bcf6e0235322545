#pragma once

#include <vector>

#include "lab/check/outcome.hpp"

namespace inarow::check {

/// All that a bot is sent, and both ends of whatever it writes in between.
class Transcript {
 public:
  static constexpr int kLinesKeptAtEachEnd = 20;

  void add(match::Channel channel, std::string_view text);
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }

 private:
  std::vector<Line> lines_;
  /// How many of the last `lines_` are the bot's.
  int received_ = 0;
};

}  // namespace inarow::check
