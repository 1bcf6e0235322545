#include "rules/position_key.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace inarow {
namespace {

constexpr std::uint64_t kWhiteToMove = scramble(0x5eed);
constexpr auto kStoneHashes = [] {
  std::array<std::array<std::uint64_t, kMaxPoints>, 2> hashes{};
  Random random(1);
  for (auto& side : hashes) {
    for (std::uint64_t& hash : side) hash = random.next();
  }
  return hashes;
}();

}  // namespace

PositionKey::PositionKey(const RuleSet& rules, const std::vector<Stone>& stones, Side to_move)
    : rules_(rules), all_(Symmetry::all(rules)) {
  hashes_.fill(scramble(rules.width() << 16 | rules.height() << 8 | rules.k()));
  for (const Stone& stone : stones) add(stone);
  if (to_move == Side::kWhite) pass();
}

void PositionKey::play(Move move) {
  if (move != kPass) add({move, to_move_});
  pass();
}

int PositionKey::standard() const {
  const auto used = std::span(hashes_).first(all_.size());
  return static_cast<int>(std::ranges::min_element(used) - used.begin());
}

std::vector<Symmetry> PositionKey::symmetries() const {
  std::vector<Symmetry> same;
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (hashes_[i] == hashes_[0]) same.push_back(all_[i]);
  }
  return same;
}

void PositionKey::add(const Stone& stone) {
  for (std::size_t i = 0; i < all_.size(); ++i) {
    const Point point = all_[i].image(rules_, stone.point);
    hashes_[i] ^= kStoneHashes[index_of(stone.side)][rules_.index_of(point)];
  }
}

void PositionKey::pass() {
  to_move_ = opponent(to_move_);
  for (std::uint64_t& hash : hashes_) hash ^= kWhiteToMove;
}

}  // namespace inarow
