#include "engine/five/tactics.hpp"

namespace inarow::engine::five {
namespace {

/// Calls `visit(offset, square)` for the empty squares of one window.
template <class Visit>
void for_each_in_window(const Board& board, Square centre, int direction, Visit visit) {
  for (int offset = -board.reach(); offset <= board.reach(); ++offset) {
    const Square square = centre + offset * kSteps[direction];
    if (offset != 0 && board.is_empty(square)) visit(offset, square);
  }
}

/// The first line in which `side` has a pattern from `least` to `most`. There must be one.
int direction_with(const Board& board, Side side, Square square, Pattern least, Pattern most) {
  int direction = 0;
  for (; direction < 3; ++direction) {
    const Pattern pattern = board.pattern(side, square, direction);
    if (pattern >= least && pattern <= most) break;
  }
  return direction;
}

/// Whether Black's open three through `three` has a way to an open four that nothing White does
/// off this line can make a foul.
bool has_safe_extension(const Board& board, Square three, int direction) {
  bool found = false;
  for_each_in_window(board, three, direction, [&](int offset, Square square) {
    if (board.pattern_if(Side::kBlack, three, direction, offset, Side::kBlack) !=
        Pattern::kOpenFour) {
      return;
    }
    int danger = 0;
    for (int other = 0; other < 4; ++other) {
      const Pattern pattern = board.pattern(Side::kBlack, square, other);
      if (other != direction) danger += pattern >= Pattern::kFour ? 2 : is_open_three(pattern);
    }
    found |= danger < 2;
  });
  return found;
}

int open_three_direction(const Board& board, Side side, Square square) {
  return direction_with(board, side, square, Pattern::kOpenThree, Pattern::kWideOpenThree);
}

/// Whether four, forced block, open four cannot be interrupted. In caro the block is not forced.
bool is_sure_four_three(const Board& board, Side side, Square square) {
  if (board.threat(side, square) != Threat::kFourThree || board.rules().ends_can_block() ||
      board.is_suspect(side, square)) {
    return false;
  }
  const Square block = five_point_after(board, side, square);
  for (int direction = 0; direction < 4; ++direction) {
    if (board.pattern(opponent(side), block, direction) >= Pattern::kFour) return false;
  }
  return !board.rules().has_fouls(side) ||
         has_safe_extension(board, square, open_three_direction(board, side, square));
}

/// The mover's squares after which the opponent's `square` no longer makes `goal`, which is kFive
/// or kOpenFour. Two fours count as an open four.
void find_spoilers(const Board& board, Square square, Pattern goal, SquareList& spoilers) {
  const auto weight = [goal](Pattern pattern) {
    return pattern == goal ? 2 : goal == Pattern::kOpenFour && pattern == Pattern::kFour;
  };
  std::array<int, 4> weights{};
  int total = 0;
  for (int direction = 0; direction < 4; ++direction) {
    total += weights[direction] = weight(board.pattern(board.opponent(), square, direction));
  }
  spoilers.add(square);
  for (int direction = 0; direction < 4; ++direction) {
    const int elsewhere = total - weights[direction];
    if (elsewhere >= 2) continue;
    for_each_in_window(board, square, direction, [&](int offset, Square spoiler) {
      const Pattern left =
          board.pattern_if(board.opponent(), square, direction, offset, board.mover());
      if (elsewhere + weight(left) < 2) spoilers.add(spoiler);
    });
  }
}

/// A sure four-three is met by spoiling either line, or by making the forced block a four.
void find_four_three_spoilers(const Board& board, Square square, SquareList& spoilers) {
  const Side attacker = board.opponent();
  const Square block = five_point_after(board, attacker, square);
  spoilers.add(square);
  spoilers.add(block);
  const int line = open_three_direction(board, attacker, square);
  // Black may be left with only a forbidden way to extend, so any narrowing counts.
  const Pattern needed = board.rules().has_fouls(attacker) ? board.pattern(attacker, square, line)
                                                           : Pattern::kOpenThree;
  for_each_in_window(board, square, line, [&](int offset, Square spoiler) {
    if (board.pattern_if(attacker, square, line, offset, board.mover()) < needed) {
      spoilers.add(spoiler);
    }
  });
  for (int direction = 0; direction < 4; ++direction) {
    for_each_in_window(board, block, direction, [&](int offset, Square support) {
      if (board.pattern_if(board.mover(), block, direction, offset, board.mover()) >=
          Pattern::kFour) {
        spoilers.add_once(support);
      }
    });
  }
}

/// Finds the squares that spoil every one of the opponent's sure threats; false if it has none.
template <class IsSure, class FindSpoilers>
bool find_defences(const Board& board, Threat threat, IsSure is_sure, FindSpoilers find,
                   SquareList& defences) {
  if (board.count(board.opponent(), threat) == 0) return false;
  SquareList threats;
  board.find_threats(board.opponent(), threat, threats);
  threats.keep_if(is_sure);
  if (threats.empty()) return false;
  find(threats[0], defences);
  for (int i = 1; i < threats.size() && !defences.empty(); ++i) {
    SquareList spoilers;
    find(threats[i], spoilers);
    defences.keep_if([&](Square square) { return spoilers.contains(square); });
  }
  return true;
}

void find_blocks(const Board& board, SquareList& blocks) {
  if (board.rules().ends_can_block()) {
    find_defences(
        board, Threat::kFive, [](Square) { return true; },
        [&](Square five, SquareList& found) { find_spoilers(board, five, Pattern::kFive, found); },
        blocks);
  } else if (board.count(board.opponent(), Threat::kFive) == 1) {
    board.find_threats(board.opponent(), Threat::kFive, blocks);
  }
}

bool find_open_four_defences(const Board& board, SquareList& defences) {
  return find_defences(
      board, Threat::kOpenFour,
      [&](Square four) { return !board.is_suspect(board.opponent(), four); },
      [&](Square four, SquareList& found) {
        find_spoilers(board, four, Pattern::kOpenFour, found);
      },
      defences);
}

bool find_four_three_defences(const Board& board, SquareList& defences) {
  return find_defences(
      board, Threat::kFourThree,
      [&](Square four) { return is_sure_four_three(board, board.opponent(), four); },
      [&](Square four, SquareList& found) { find_four_three_spoilers(board, four, found); },
      defences);
}

void add_own_fours(const Board& board, SquareList& moves) {
  if (!board.has_at_least(board.mover(), Threat::kFour)) return;
  moves.keep_if([&](Square move) { return board.threat(board.mover(), move) < Threat::kFour; });
  board.find_threats(board.mover(), Threat::kFour, moves);
}

Pressure find_candidates(const Board& board, SquareList& moves) {
  if (board.count(board.opponent(), Threat::kFive) > 0) {
    find_blocks(board, moves);
    return Pressure::kFive;
  }
  const Pressure pressure = find_open_four_defences(board, moves)    ? Pressure::kOpenFour
                            : find_four_three_defences(board, moves) ? Pressure::kFourThree
                                                                     : Pressure::kNone;
  if (pressure == Pressure::kNone) {
    board.find_near(moves);
  } else {
    add_own_fours(board, moves);
  }
  return pressure;
}

void drop_fouls(const Board& board, SquareList& moves) {
  if (!board.rules().has_fouls(board.mover())) return;
  moves.keep_if([&](Square move) { return !board.is_foul(move); });
}

/// A white stone in line with one of Black's forbidden double fours may leave it a legal four.
bool sees_black_foul(const Board& board, Square square) {
  bool found = false;
  for (int direction = 0; direction < 4; ++direction) {
    for_each_in_window(board, square, direction, [&](int, Square other) {
      found |= board.threat(Side::kBlack, other) == Threat::kFoul;
    });
  }
  return found;
}

template <class Wins>
QuickWin first_win(const Board& board, Threat threat, int plies, Wins wins) {
  if (board.count(board.mover(), threat) == 0) return {};
  SquareList squares;
  board.find_threats(board.mover(), threat, squares);
  for (const Square square : squares) {
    if (board.threat(board.mover(), square) == threat && wins(square)) return {square, plies};
  }
  return {};
}

}  // namespace

QuickWin find_quick_win(const Board& board) {
  const Side mover = board.mover();
  if (!board.has_at_least(mover, Threat::kDoubleThree)) return {};
  const auto always = [](Square) { return true; };
  const auto legal = [&](Square square) { return board.is_legal(square); };
  const auto sure = [&](Square square) { return is_sure_four_three(board, mover, square); };

  if (const auto win = first_win(board, Threat::kFive, 1, always)) return win;
  if (board.count(board.opponent(), Threat::kFive) > 0) return {};
  if (const auto win = first_win(board, Threat::kOpenFour, 3, legal)) return win;
  if (const auto win = first_win(board, Threat::kFourThree, 5, sure)) return win;
  if (board.rules().has_fouls(mover) || board.has_at_least(board.opponent(), Threat::kFour)) {
    return {};
  }
  return first_win(board, Threat::kDoubleThree, 5, [&](Square square) {
    return !board.rules().has_fouls(board.opponent()) || !sees_black_foul(board, square);
  });
}

Pressure find_moves(const Board& board, SquareList& moves) {
  const Pressure pressure = find_candidates(board, moves);
  drop_fouls(board, moves);
  return pressure;
}

void find_far_moves(const Board& board, SquareList& moves) {
  board.find_far(moves);
  drop_fouls(board, moves);
}

Square five_point_after(const Board& board, Side side, Square four) {
  const int direction = direction_with(board, side, four, Pattern::kFour, Pattern::kOpenFour);
  Square found = kNoSquare;
  for_each_in_window(board, four, direction, [&](int offset, Square square) {
    if (board.pattern_if(side, four, direction, offset, side) == Pattern::kFive) found = square;
  });
  return found;
}

bool may_trap(const Board& board, Square move) {
  if (!board.rules().has_fouls(board.opponent()) ||
      board.threat(board.mover(), move) < Threat::kFour) {
    return false;
  }
  const Square block = five_point_after(board, board.mover(), move);
  return block != kNoSquare && (board.threat(Side::kBlack, block) == Threat::kFoul ||
                                board.is_suspect(Side::kBlack, block));
}

}  // namespace inarow::engine::five
