#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/symmetry.hpp"

namespace inarow {

/// A hash of a board's shape, its stones and the side to move that is the same in any orientation
/// and move order. It is stored, so a change to it is a new version of the collection's schema.
class PositionKey {
 public:
  PositionKey(const RuleSet& rules, const std::vector<Stone>& stones, Side to_move);
  explicit PositionKey(const Position& position)
      : PositionKey(position.rules(), position.stones(), position.to_move()) {}

  void play(Move move);
  [[nodiscard]] Side to_move() const { return to_move_; }

  [[nodiscard]] std::uint64_t value() const { return hashes_[standard()]; }
  /// The place in Symmetry::all() of the first that turns this position as its likenesses are
  /// filed.
  [[nodiscard]] int standard() const;
  /// Those that leave the position as it is.
  [[nodiscard]] std::vector<Symmetry> symmetries() const;

 private:
  void add(const Stone& stone);
  void pass();

  RuleSet rules_;
  std::span<const Symmetry> all_;
  Side to_move_ = Side::kBlack;
  /// Of the position's image under each.
  std::array<std::uint64_t, 8> hashes_{};
};

}  // namespace inarow
