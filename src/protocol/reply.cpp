#include "protocol/reply.hpp"

#include <fmt/format.h>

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

std::string write_forbidden(std::span<const Point> points) {
  std::string line = "FORBID ";
  for (const Point point : points) line += fmt::format("{:02}{:02}", point.x, point.y);
  return line + '.';
}

}  // namespace inarow::protocol
