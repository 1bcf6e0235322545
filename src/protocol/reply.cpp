#include "protocol/reply.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "protocol/fields.hpp"

namespace inarow::protocol {

Reply read_reply(std::string_view line) {
  using enum Reply::Kind;
  if (const auto point = read_point(line)) return {kMove, *point};
  const auto [word, rest] = split_first_word(line);
  if (word == "ok") return {kOk};
  if (word == "message" || word == "debug") return {kRemark};
  if (word == "error" || word == "unknown") return {kRefusal};
  if (const auto point = read_point(rest); point && word == "suggest") return {kSuggestion, *point};
  return {kOther};
}

std::optional<std::string> about_field(std::string_view line, std::string_view field) {
  for (auto equals = line.find('='); equals != line.npos; equals = line.find('=')) {
    const auto words = split(line.substr(0, equals), ", \t");
    line = trim(line.substr(equals + 1));
    const bool quoted = line.starts_with('"');
    if (quoted) line.remove_prefix(1);
    const auto end = std::min(line.find(quoted ? '"' : ','), line.size());
    if (!words.empty() && ascii_lower(words.back()) == field) return excerpt(line.substr(0, end));
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return std::nullopt;
}

std::string write_forbidden(std::span<const Point> points) {
  std::string line = "FORBID ";
  for (const Point point : points) line += fmt::format("{:02}{:02}", point.x, point.y);
  return line + '.';
}

}  // namespace inarow::protocol
