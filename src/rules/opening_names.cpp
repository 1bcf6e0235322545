#include "rules/opening_names.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace inarow {
namespace {

constexpr Point kAbove{0, -1};
constexpr Point kAboveRight{1, -1};

constexpr std::array<NamedOpening, 26> kNamedOpenings{{
    {"D1", kAbove, {0, -2}, Tradition::kBlackWins},
    {"D2", kAbove, {1, -2}, Tradition::kBlackWins},
    {"D3", kAbove, {2, -2}, Tradition::kEven},
    {"D4", kAbove, {1, -1}, Tradition::kBlackWins},
    {"D5", kAbove, {2, -1}, Tradition::kBlackBetter},
    {"D6", kAbove, {1, 0}, Tradition::kBlackWins},
    {"D7", kAbove, {2, 0}, Tradition::kBlackWins},
    {"D8", kAbove, {0, 1}, Tradition::kBlackBetter},
    {"D9", kAbove, {1, 1}, Tradition::kBlackSlightlyBetter},
    {"D10", kAbove, {2, 1}, Tradition::kBlackBetter},
    {"D11", kAbove, {0, 2}, Tradition::kEven},
    {"D12", kAbove, {1, 2}, Tradition::kBlackBetter},
    {"D13", kAbove, {2, 2}, Tradition::kWhiteWins},
    {"I1", kAboveRight, {2, -2}, Tradition::kWhiteSlightlyBetter},
    {"I2", kAboveRight, {2, -1}, Tradition::kBlackWins},
    {"I3", kAboveRight, {2, 0}, Tradition::kBlackWins},
    {"I4", kAboveRight, {2, 1}, Tradition::kBlackWins},
    {"I5", kAboveRight, {2, 2}, Tradition::kWhiteSlightlyBetter},
    {"I6", kAboveRight, {1, 0}, Tradition::kBlackWins},
    {"I7", kAboveRight, {1, 1}, Tradition::kBlackWins},
    {"I8", kAboveRight, {1, 2}, Tradition::kBlackWins},
    {"I9", kAboveRight, {0, 1}, Tradition::kBlackBetter},
    {"I10", kAboveRight, {0, 2}, Tradition::kBlackWins},
    {"I11", kAboveRight, {-1, 1}, Tradition::kBlackSlightlyBetter},
    {"I12", kAboveRight, {-1, 2}, Tradition::kBlackBetter},
    {"I13", kAboveRight, {-2, 2}, Tradition::kWhiteWins},
}};

/// Whether one rotation or reflection takes both steps to the opening's.
bool has_shape_of(const NamedOpening& opening, Point second, Point third) {
  for (int quarter = 0; quarter < 4; ++quarter) {
    if (second == opening.second && third == opening.third) return true;
    if (Point{-second.x, second.y} == opening.second && Point{-third.x, third.y} == opening.third) {
      return true;
    }
    second = {-second.y, second.x};
    third = {-third.y, third.x};
  }
  return false;
}

}  // namespace

std::span<const NamedOpening, 26> named_openings() { return kNamedOpenings; }

const NamedOpening* opening_coded(std::string_view code) {
  if (code.empty()) return nullptr;
  std::string usual(code);
  if (std::isdigit(static_cast<unsigned char>(usual.front())) != 0) {
    std::ranges::rotate(usual, usual.end() - 1);
  }
  usual.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(usual.front())));
  const auto found = std::ranges::find(kNamedOpenings, usual, &NamedOpening::code);
  return found == kNamedOpenings.end() ? nullptr : &*found;
}

bool has_named_openings(const RuleSet& rules) {
  const auto has_centre = [](int length) { return length >= 5 && length % 2 == 1; };
  return rules.k() == 5 && has_centre(rules.width()) && has_centre(rules.height());
}

const NamedOpening* named_opening(const RuleSet& rules, std::span<const Move> moves) {
  const Point centre = rules.centre();
  if (!has_named_openings(rules) || moves.size() < 3 || moves[0] != centre) return nullptr;
  const auto found = std::ranges::find_if(kNamedOpenings, [&](const NamedOpening& opening) {
    return has_shape_of(opening, moves[1] - centre, moves[2] - centre);
  });
  return found == kNamedOpenings.end() ? nullptr : &*found;
}

const NamedOpening* named_opening(const Position& position) {
  const RuleSet& rules = position.rules();
  Position start = position;
  while (!start.moves().empty()) start.undo();
  if (start.stone_count() > 3) return nullptr;

  std::vector<Stone> stones = start.stones();
  // Set-up stones have no order, so they take the one that an opening would have.
  std::ranges::sort(stones, {}, [&](const Stone& stone) {
    return std::pair(stone.point != rules.centre(), stone.side == Side::kBlack);
  });
  Side side = start.to_move();
  for (const Move move : position.moves()) {
    stones.push_back({move, side});
    side = opponent(side);
  }
  if (stones.size() < 3 || stones[0].side != Side::kBlack || stones[1].side != Side::kWhite ||
      stones[2].side != Side::kBlack) {
    return nullptr;
  }
  return named_opening(rules, std::array{stones[0].point, stones[1].point, stones[2].point});
}

}  // namespace inarow
