#include "lab/match/setup.hpp"

namespace inarow::match {

std::vector<Pairing> Setup::pairings() const {
  std::vector<Pairing> all;
  for (int first = 0; first < std::ssize(entrants); ++first) {
    for (int second = first + 1; second < std::ssize(entrants); ++second) {
      all.push_back({first, second});
    }
  }
  return all;
}

int Setup::total_games() const {
  const int count = static_cast<int>(entrants.size());
  return games * (count * (count - 1) / 2);
}

Fixture Setup::fixture(int game) const {
  const auto all = pairings();
  const int count = static_cast<int>(all.size());
  const int meeting = game / count;
  const auto [first, second] = all[game % count];
  return {meeting / 2, meeting % 2 == 0 ? Pairing{first, second} : Pairing{second, first}};
}

std::optional<int> usual_draw_after(const RuleSet& rules) {
  constexpr int kRenjuStones = 200;
  return rules.rule() == Rule::kRenju ? std::optional(kRenjuStones) : std::nullopt;
}

}  // namespace inarow::match
