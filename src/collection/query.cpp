#include "collection/query.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::collection {

std::optional<Years> parse_years(std::string_view text) {
  constexpr int kEarliest = 1000;
  constexpr int kLatest = 9999;
  std::string typed = fold_full_width(text);
  if (const auto at = typed.find("–"); at != typed.npos) typed.replace(at, sizeof("–") - 1, "-");
  const std::string_view whole = trim(typed);
  if (whole.empty() || whole == "-") return std::nullopt;
  const auto year = [](std::string_view part, int if_empty) {
    return trim(part).empty() ? if_empty : parse_number<int>(trim(part)).value_or(0);
  };
  const auto dash = whole.find_first_of("-~");
  const Years years{year(whole.substr(0, dash), kEarliest),
                    year(dash == whole.npos ? whole : whole.substr(dash + 1), kLatest)};
  if (years.first < kEarliest || years.first > years.last || years.last > kLatest) {
    return std::nullopt;
  }
  return years;
}

void Score::add(GameEnd end) {
  ++games;
  black_wins += end == GameEnd::kBlackWon ? 1 : 0;
  draws += end == GameEnd::kDrawn ? 1 : 0;
  white_wins += end == GameEnd::kWhiteWon ? 1 : 0;
}

std::optional<double> Score::share_of(Side side) const {
  const int decided = black_wins + draws + white_wins;
  if (decided == 0) return std::nullopt;
  return ((side == Side::kBlack ? black_wins : white_wins) + draws / 2.0) / decided;
}

}  // namespace inarow::collection
