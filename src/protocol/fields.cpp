#include "protocol/fields.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::protocol {

Words split_first_word(std::string_view line) {
  line = trim(line);
  const auto end = std::min(line.find_first_of(" \t"), line.size());
  return {ascii_lower(line.substr(0, end)), trim(line.substr(end))};
}

std::vector<int> read_numbers(std::string_view text) {
  std::vector<int> numbers;
  while (true) {
    const auto comma = text.find(',');
    const auto number = parse_number<int>(trim(text.substr(0, comma)));
    if (!number) return {};
    numbers.push_back(*number);
    if (comma == std::string_view::npos) return numbers;
    text.remove_prefix(comma + 1);
  }
}

std::optional<Point> read_point(std::string_view text) {
  const auto numbers = read_numbers(text);
  if (numbers.size() != 2) return std::nullopt;
  return Point{numbers[0], numbers[1]};
}

std::string write_point(Point point) {
  return std::to_string(point.x) + ',' + std::to_string(point.y);
}

std::string write_points(std::span<const Point> points) {
  std::string line;
  for (const Point point : points) line += (line.empty() ? "" : " ") + write_point(point);
  return line;
}

std::string excerpt(std::string_view text, int most_characters) {
  std::string_view rest = text;
  for (int i = 0; i < most_characters && !rest.empty(); ++i) take_character(rest);
  text.remove_suffix(rest.size());
  return printable(text) + (rest.empty() ? "" : "...");
}

}  // namespace inarow::protocol
