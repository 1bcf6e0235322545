#include "records/signs.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow::records {

std::vector<Sign> signs_in(const RuleSet& rules, const Property& property) {
  const auto index = std::ranges::find(kSignKeys, property.key) - kSignKeys.begin();
  if (index == std::ssize(kSignKeys)) return {};
  const auto kind = static_cast<SignKind>(index);
  const auto value = trim(property.value);
  const auto colon = value.find(':');
  const auto rest = colon == value.npos ? std::string_view() : value.substr(colon + 1);
  const auto from = parse_point_value(value.substr(0, colon));
  if (!from || !rules.contains(*from)) return {};
  if (kind == SignKind::kLabel) {
    return trim(rest).empty() ? std::vector<Sign>{}
                              : std::vector{Sign{*from, kind, std::string(trim(rest))}};
  }
  const Point to = parse_point_value(rest).value_or(*from);
  std::vector<Sign> signs;
  for (int y = std::min(from->y, to.y); y <= std::max(from->y, to.y); ++y) {
    for (int x = std::min(from->x, to.x); x <= std::max(from->x, to.x); ++x) {
      if (rules.contains({x, y})) signs.push_back({{x, y}, kind});
    }
  }
  return signs;
}

std::vector<Sign> signs_of(const Record& record, NodeId node) {
  std::vector<Sign> signs;
  // A point shows one of each kind, however often the node repeats it.
  std::vector<bool> seen(record.has_properties(node) ? kSignKeys.size() * kMaxPoints : 0);
  for (const Property& property : record.properties(node)) {
    for (Sign& sign : signs_in(record.rules(), property)) {
      const int place =
          static_cast<int>(sign.kind) * kMaxPoints + record.rules().index_of(sign.point);
      if (!seen[place]) signs.push_back(std::move(sign));
      seen[place] = true;
    }
  }
  return signs;
}

std::string sign_value(const Sign& sign) {
  return point_value(sign.point) + (sign.kind == SignKind::kLabel ? ":" + sign.text : "");
}

bool sets_up(const Record& record, NodeId node) {
  return record.has_properties(node) &&
         std::ranges::any_of(std::array{"AB", "AW", "AE", "PL"}, [&](std::string_view key) {
           return record.property(node, key).has_value();
         });
}

}  // namespace inarow::records
