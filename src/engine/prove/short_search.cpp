#include "engine/prove/short_search.hpp"

namespace inarow::engine::prove {
namespace {

/// Its failures are kept apart from the proof numbers; its wins are shared.
constexpr std::uint64_t kTooShortKey = scramble(3);

}  // namespace

Win ShortSearch::find(int length, std::uint64_t nodes) {
  last_node_ = counter_.counted() + nodes;
  for (int tried = 1; tried < length && !must_stop(); ++tried) {
    if (const Win win = attack(tried)) return win;
  }
  return {};
}

template <class Search>
Win ShortSearch::remembered(std::uint64_t key, int length, Search search) {
  if (const Win known = memory_.recall(key).win(); known && known.length <= length) return known;
  const auto allowed = static_cast<std::uint32_t>(length);
  if (memory_.recall(key ^ kTooShortKey).data > allowed || must_stop()) return {};
  const Win win = search();
  if (win) {
    memory_.remember(key, win);
  } else if (!must_stop()) {
    memory_.remember({key ^ kTooShortKey, allowed + 1, static_cast<std::uint8_t>(length + 1)});
  }
  return win;
}

template <class Search>
Win ShortSearch::after(five::Square move, Search search) {
  board_.play(move);
  counter_.count(1);
  const Win win = search();
  board_.undo();
  return win;
}

Win ShortSearch::attack(int length) {
  if (const Win win = quick_win(board_)) return win.length <= length ? win : Win{};
  const bool blocks = faces_four(board_);
  if (board_.empty_count() == 0 || length < 2) return {};
  return remembered(board_.hash(), length, [&] {
    five::SquareList moves;
    list_attacks(length, moves);
    for (const five::Square move : moves) {
      const Win win = after(move, [&] { return defend(blocks ? length : length - 1); });
      if (win) return win.after_attack(move, blocks);
    }
    return Win{};
  });
}

void ShortSearch::list_attacks(int length, five::SquareList& moves) const {
  using five::Threat;
  const Side attacker = board_.mover();
  const Threat least = length > 3 ? Threat::kThreePlus : Threat::kOpenThree;
  // With a threat standing, a block keeps the attack going whatever it makes.
  if (five::find_moves(board_, moves) == five::Pressure::kNone ||
      !(faces_four(board_) || board_.has_at_least(attacker, Threat::kFourThree))) {
    moves.keep_if([&](five::Square move) { return board_.threat(attacker, move) >= least; });
  }
  moves.sort_by([&](five::Square move) { return board_.threat(attacker, move); });
}

Win ShortSearch::defend(int length) {
  if (board_.empty_count() == 0 || five::find_quick_win(board_) ||
      !board_.has_at_least(board_.opponent(), five::Threat::kFourThree)) {
    return {};
  }
  return remembered(board_.hash() ^ kDefenceKey, length, [&] {
    five::SquareList moves;
    const five::Pressure pressure = five::find_moves(board_, moves);
    Win win = win_if_ignored(pressure);
    if (pressure == five::Pressure::kNone || win.length > length) return Win{};
    moves.sort_by([&](five::Square move) { return board_.threat(board_.opponent(), move); });
    for (const five::Square move : moves) {
      const Win reply = after(move, [&] { return attack(length); });
      if (!reply) return Win{};
      win.cover(reply);
    }
    return win;
  });
}

}  // namespace inarow::engine::prove
