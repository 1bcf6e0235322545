#include "play/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "base/utf8.hpp"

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

std::string tidied(std::string_view typed) { return ascii_lower(trim(fold_full_width(typed))); }

auto bad_value(SetupField field, int low = 0, int high = 0) {
  return failure(SetupError{field, SetupError::BadValue{low, high}});
}

using Checked = Result<void, SetupError>;

Checked read_number(const std::optional<std::string>& typed, SetupField field, int low, int high,
                    int& value) {
  if (!typed) return {};
  const auto number = parse_number<int>(tidied(*typed));
  if (!number || *number < low || *number > high) return bad_value(field, low, high);
  value = *number;
  return {};
}

Result<RuleSet, SetupError> rules_with(const RuleSet& rules, const SetupForm& form) {
  using enum SetupField;
  const auto game = form.game ? game_named(tidied(*form.game)) : rules;
  if (!game) return bad_value(kGame);
  auto size = form.size ? parse_typed_size(*form.size) : BoardSize{game->width(), game->height()};
  if (!size) return bad_value(kSize);
  int k = game->k();
  for (const Checked& checked :
       {read_number(form.width, kWidth, kMinBoardSize, kMaxBoardSize, size->width),
        read_number(form.height, kHeight, kMinBoardSize, kMaxBoardSize, size->height),
        read_number(form.k, kLineLength, kMinLineLength, kMaxBoardSize, k)}) {
    if (!checked) return failure(checked.error());
  }
  return RuleSet::make(game->rule(), size->width, size->height, k)
      .map_error([&](RuleSetError error) {
        return SetupError{error == RuleSetError::kBoardSize ? kSize : kLineLength,
                          SetupError::BadBoard{error, *size, k}};
      });
}

Checked read_opener(const std::string& who, Setup& setup) {
  const bool first = who == "1" || who == "you";
  if (!first && who != "2" && who != "computer") return bad_value(SetupField::kOpener);
  setup.opener = first ? Seat::kOne : Seat::kTwo;
  return {};
}

Checked read_opening(const std::string& name, Setup& setup) {
  const auto opening = opening_rule_named(name);
  if (!opening) return bad_value(SetupField::kOpening);
  if (!opening_fits(*opening, setup.rules)) {
    return failure(SetupError{SetupField::kOpening, SetupError::OpeningDoesNotFit{*opening}});
  }
  setup.opening = *opening;
  return {};
}

Checked read_clock(const std::string& control, Setup& setup) {
  setup.clock = parse_time_control(control);
  if (!setup.clock && !control.empty() && control != "off") return bad_value(SetupField::kClock);
  return {};
}

}  // namespace

Result<Setup, SetupError> Setup::with(const SetupForm& form) const {
  const auto changed = rules_with(rules, form);
  if (!changed) return failure(changed.error());
  Setup setup = *this;
  setup.change_rules(*changed);
  setup.two_players = form.two_players.value_or(two_players);
  for (const Checked& checked :
       {read_number(form.level, SetupField::kLevel, 1, opponents::top_level(*changed), setup.level),
        form.opener ? read_opener(tidied(*form.opener), setup) : Checked{},
        form.opening ? read_opening(tidied(*form.opening), setup) : Checked{},
        form.clock ? read_clock(tidied(*form.clock), setup) : Checked{}}) {
    if (!checked) return failure(checked.error());
  }
  return setup;
}

void Setup::change_rules(const RuleSet& changed) {
  if (opponents::top_level(changed) != opponents::top_level(rules))
    level = opponents::default_level(changed);
  if (!opening_fits(opening, changed)) opening = OpeningRule::kFree;
  rules = changed;
}

std::optional<BoardSize> parse_typed_size(std::string_view text) {
  constexpr std::string_view kTimes = "×";
  std::string size = tidied(text);
  if (const auto at = size.find(kTimes); at != std::string::npos)
    size.replace(at, kTimes.size(), "x");
  return parse_board_size(size);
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
