#include "play/setup.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/strings.hpp"

namespace inarow::play {
namespace {

constexpr double kMillisecondsPerSecond = 1000;
constexpr double kMillisecondsPerMinute = 60 * kMillisecondsPerSecond;

std::optional<Milliseconds> parse_span(std::string_view text, double unit) {
  constexpr double kDay = 24 * 60 * kMillisecondsPerMinute;
  const auto number = parse_number<double>(trim(text));
  if (!number || !(*number >= 0) || *number * unit > kDay) return std::nullopt;
  return Milliseconds(std::llround(*number * unit));
}

}  // namespace

void Setup::change_rules(const RuleSet& changed) {
  if (opponents::top_level(changed) != opponents::top_level(rules))
    level = opponents::default_level(changed);
  if (!swap2_fits(changed)) opening = Opening::kFree;
  rules = changed;
}

std::optional<Opening> opening_named(std::string_view name) {
  for (const Opening opening : {Opening::kFree, Opening::kSwap2}) {
    if (name == opening_name(opening)) return opening;
  }
  return std::nullopt;
}

std::string_view opening_name(Opening opening) {
  return opening == Opening::kSwap2 ? "swap2" : "free";
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
  const auto plus = text.find('+');
  const auto main = parse_span(text.substr(0, plus), kMillisecondsPerMinute);
  const auto increment = plus == std::string_view::npos
                             ? Milliseconds(0)
                             : parse_span(text.substr(plus + 1), kMillisecondsPerSecond);
  if (!main || !increment || *main == Milliseconds(0)) return std::nullopt;
  return TimeControl{*main, *increment};
}

std::string time_control_name(const TimeControl& control) {
  return fmt::format("{}+{}", static_cast<double>(control.main.count()) / kMillisecondsPerMinute,
                     static_cast<double>(control.increment.count()) / kMillisecondsPerSecond);
}

}  // namespace inarow::play
