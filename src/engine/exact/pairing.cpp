#include "engine/exact/pairing.hpp"

#include <array>
#include <limits>

#include "rules/rule_set.hpp"

namespace inarow::engine::exact {
namespace {

/// Serves the need with the fewest unused points first. Here Bits also hold needs, by their index.
class Pairer {
 public:
  explicit Pairer(Needs needs) : needs_(needs) {
    for (int need = 0; need < std::ssize(needs); ++need) {
      open_ |= only(need);
      room_[need] = size_of(needs[need]);
      by_room_[room_[need]] |= only(need);
      for (const int point : Each(needs[need])) through_[point] |= only(need);
    }
  }

  std::optional<Bits> run() {
    while (open_ != 0) {
      int room = 0;
      while ((by_room_[room] & open_) == 0) ++room;
      if (room < 2) return std::nullopt;
      take_pair_from(needs_[first_of(by_room_[room] & open_)] & ~used_);
    }
    return used_;
  }

 private:
  /// Takes the pair that serves most needs and narrows the fewest others.
  void take_pair_from(Bits points) {
    int best = std::numeric_limits<int>::min();
    std::array<int, 2> pair{};
    for (Bits left = points; left != 0; left = without_first(left)) {
      const int a = first_of(left);
      for (const int b : Each(without_first(left))) {
        const Bits narrowed = (through_[a] ^ through_[b]) & open_;
        const int score = 8 * size_of(through_[a] & through_[b] & open_) - size_of(narrowed) -
                          2 * size_of(narrowed & by_room_[3]);
        if (score > best) {
          best = score;
          pair = {a, b};
        }
      }
    }
    used_ |= only(pair[0]) | only(pair[1]);
    open_ &= ~(through_[pair[0]] & through_[pair[1]]);
    for (const int need : Each((through_[pair[0]] | through_[pair[1]]) & open_)) {
      by_room_[--room_[need]] |= only(need);
    }
  }

  Needs needs_;
  /// The needs without a pair, and the points in pairs.
  Bits open_ = 0;
  Bits used_ = 0;
  std::array<Bits, 64> through_{};
  /// How many unused points a need has, and the needs that have, or had, each such number.
  std::array<std::uint8_t, 64> room_{};
  std::array<Bits, kMaxBoardSize + 1> by_room_{};
};

}  // namespace

std::optional<Bits> find_pairing(Needs needs) {
  return needs.size() <= 64 ? Pairer(needs).run() : std::nullopt;
}

}  // namespace inarow::engine::exact
