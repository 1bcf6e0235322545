#include "protocol/reply.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "protocol/fields.hpp"

namespace inarow::protocol {

bool Reply::answers(Verb asked) const {
  if (kind == Kind::kSwap2Turn) return asked == Verb::kSwap2Board;
  if (kind == Kind::kMove) return Command{asked}.asks_for_move() || asked == Verb::kPlay;
  return kind == Kind::kOk &&
         (asked == Verb::kStart || asked == Verb::kRestart || asked == Verb::kTakeback);
}

Reply read_reply(std::string_view line) {
  using enum Reply::Kind;
  if (const auto point = read_point(line)) return {kMove, *point, {*point}};
  const auto [word, rest] = split_first_word(line);
  if (word == "ok") return {kOk};
  if (word == "message" || word == "debug") return {kRemark};
  if (word == "error" || word == "unknown") return {kRefusal};
  if (const auto point = read_point(rest); point && word == "suggest") return {kSuggestion, *point};
  if (word == "swap" && rest.empty()) return {kSwap2Turn};
  std::vector<Point> stones;
  for (const std::string_view piece : split(line, " \t")) {
    const auto point = read_point(piece);
    if (!point) return {kOther};
    stones.push_back(*point);
  }
  return {stones.empty() ? kOther : kSwap2Turn, {}, stones};
}

std::string write_forbidden(std::span<const Point> points) {
  std::string line = "FORBID ";
  for (const Point point : points) line += fmt::format("{:02}{:02}", point.x, point.y);
  return line + '.';
}

}  // namespace inarow::protocol
