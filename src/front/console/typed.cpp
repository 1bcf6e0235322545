#include "front/console/typed.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"

namespace inarow::console {
namespace {

constexpr std::size_t kMostDigits = 4;

bool is_ascii_letter(char character) { return character >= 'a' && character <= 'z'; }

Result<int, Slip> parse_coordinate(std::string_view text) {
  const auto digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    const bool only_signs = text.find_first_not_of("0123456789.+-") == std::string_view::npos;
    return failure(only_signs ? Slip::kNotTwoNumbers : Slip::kLetters);
  }
  if (digits.size() > kMostDigits) return failure(Slip::kHugeNumber);
  return *parse_number<int>(text);
}

/// `b2` or `b 2`.
Result<TypedPoint, Slip> parse_named_point(const RuleSet& rules,
                                           const std::vector<std::string_view>& parts) {
  const bool apart = parts.size() == 2 && parts[0].size() == 1;
  if (parts.size() != 1 && !apart) return failure(Slip::kLetters);
  const auto digits = apart ? parts[1] : parts[0].substr(1);
  const auto row = parse_coordinate(digits);
  if (!row && row.error() == Slip::kHugeNumber) return failure(Slip::kHugeNumber);
  if (!row || digits.starts_with('-')) return failure(Slip::kLetters);
  const Point point{parts[0][0] - 'a', rules.height() - *row};
  return TypedPoint{point, move_name(rules, point)};
}

}  // namespace

Result<TypedPoint, Slip> parse_point(const RuleSet& rules, std::string_view line) {
  if (line.empty()) return failure(Slip::kEmpty);
  if (line.ends_with('.')) line.remove_suffix(1);
  auto parts = split(line, " \t,;()[]");
  if (parts.empty()) return failure(Slip::kNotTwoNumbers);
  if (is_ascii_letter(parts[0][0])) return parse_named_point(rules, parts);

  const bool single_digits = std::max(rules.width(), rules.height()) <= 9;
  if (single_digits && parts.size() == 1 && parts[0].size() == 2) {
    parts = {parts[0].substr(0, 1), parts[0].substr(1)};
  }
  std::vector<int> numbers;
  for (const auto part : parts) {
    const auto number = parse_coordinate(part);
    if (!number) return failure(number.error());
    numbers.push_back(*number);
  }
  if (numbers.size() != 2) return failure(Slip::kNotTwoNumbers);
  return TypedPoint{{numbers[1] - 1, numbers[0] - 1},
                    fmt::format("({}, {})", numbers[0], numbers[1])};
}

bool is_word(std::string_view line, const text::Message& word) {
  return after_word(line, word) == "";
}

std::optional<std::string_view> after_word(std::string_view line, const text::Message& word) {
  // One language's spelling may begin another's.
  std::string_view longest;
  for (const auto language : text::all_languages()) {
    const auto spelling = word.in(language);
    if (line.starts_with(spelling) && spelling.size() > longest.size()) longest = spelling;
  }
  if (longest.empty()) return std::nullopt;
  const auto rest = line.substr(longest.size());
  const bool runs_on = begins_with_letter(longest) && begins_with_letter(rest);
  return runs_on ? std::nullopt : std::optional(trim(rest));
}

}  // namespace inarow::console
