#include "engine/prove/vcf.hpp"

namespace inarow::engine::prove {
namespace {

/// Adds the points where a stone of `placer` would change the pattern of `side` on `centre` in a
/// way that `matters`.
template <class Matters>
void add_changers(const five::Board& board, Side side, five::Square centre, Side placer,
                  five::SquareList& found, Matters matters) {
  for (int direction = 0; direction < 4; ++direction) {
    const five::Pattern before = board.pattern(side, centre, direction);
    for (int offset = -board.reach(); offset <= board.reach(); ++offset) {
      const five::Square square = centre + offset * five::kSteps[direction];
      if (offset == 0 || !board.is_empty(square)) continue;
      const five::Pattern after = board.pattern_if(side, centre, direction, offset, placer);
      if (after != before && matters(before, after)) found.add_once(square);
    }
  }
}

}  // namespace

Win VcfSearch::find(std::uint64_t most_nodes, int most_length) {
  nodes_left_ = static_cast<std::int64_t>(std::min<std::uint64_t>(most_nodes, INT64_MAX));
  return attack(most_length);
}

Win VcfSearch::shorten(Win win, std::uint64_t most_nodes) {
  nodes_left_ = static_cast<std::int64_t>(std::min<std::uint64_t>(most_nodes, INT64_MAX));
  Line best = backwards_;
  while (const Win shorter = attack(win.length - 1)) {
    win = shorter;
    best = backwards_;
  }
  backwards_ = best;
  return win;
}

Win VcfSearch::quick_win_by_fours() const {
  if (!board_.has_at_least(board_.mover(), five::Threat::kFourThree)) return {};
  const Win win = quick_win(board_);
  return makes_four(board_, win.move) ? win : Win{};
}

/// The win by `four`, if `next` finds one after every block. Only caro offers a choice of them.
template <class Next>
Win VcfSearch::after_four(five::Square four, Next next) {
  play(four);
  Win win;
  if (board_.count(board_.mover(), five::Threat::kFive) == 0) {
    five::SquareList blocks;
    win = win_if_ignored(five::find_moves(board_, blocks));
    for (int i = 0; i < blocks.size() && win; ++i) {
      play(blocks[i]);
      const Win rest = next();
      board_.undo();
      win.cover(rest);
      if (!rest) win = {};
    }
  }
  board_.undo();
  return win ? win.after_attack(four, false) : win;
}

Win VcfSearch::attack(int most_length) {
  if (!board_.has_at_least(board_.mover(), five::Threat::kFour)) return {};
  if (const Win win = quick_win_by_fours(); win && win.length <= most_length) {
    backwards_.assign(1, win.move);
    return win;
  }
  Hint& hint = static_cast<Hint*>(hints_.data())[board_.hash() % kHints];
  const auto check = static_cast<std::uint32_t>(board_.hash() >> 32);
  const Hint known = hint.check == check ? hint : Hint{check};
  if (most_length <= std::max<int>(known.fails_within, 1)) {
    cuts_ += known.fails_within != kAnyLength;
    return {};
  }
  const std::uint64_t cuts_before = cuts_;
  const int left = most_length == kAnyLength ? kAnyLength : most_length - 1;
  five::SquareList fours;
  list_fours(known.move, fours);
  for (const five::Square four : fours) {
    if (counter_.stopped()) nodes_left_ = 0;
    if (gave_up()) return {};
    if (!board_.is_legal(four)) continue;
    backwards_.clear();
    if (const Win win = after_four(four, [&] { return attack(left); })) {
      backwards_.push_back(four);
      hint = {check, win.move, known.fails_within};
      sequels_[index_of(board_.mover())][board_.previous_move()] = win.move;
      return win;
    }
  }
  const int within = cuts_ == cuts_before ? kAnyLength : most_length;
  if (!gave_up()) hint = {check, known.move, static_cast<std::uint8_t>(within)};
  return {};
}

/// After `first` and the last move's sequel come those that build the most or go on from that move.
void VcfSearch::list_fours(five::Square first, five::SquareList& fours) const {
  if (faces_four(board_)) {
    five::find_moves(board_, fours);
    fours.keep_if([&](five::Square move) { return makes_four(board_, move); });
    return;
  }
  const Side attacker = board_.mover();
  const five::Square last = board_.previous_move();
  board_.find_threats(attacker, five::Threat::kFour, fours);
  fours.sort_by([&](five::Square four) {
    return std::tuple(
        four == first, four == sequels_[index_of(attacker)][last],
        2 * static_cast<int>(board_.threat(attacker, four)) + 3 * five::share_a_window(four, last));
  });
}

Win VcfSearch::replay(std::span<const five::Square> line) {
  if (const Win win = quick_win_by_fours()) return win;
  if (line.empty() || !makes_four(board_, line[0]) || !board_.is_legal(line[0])) return {};
  return after_four(line[0], [&] { return replay(line.subspan(1)); });
}

void VcfSearch::add_spoilers(std::span<const five::Square> line, five::SquareList& spoilers) {
  using five::Pattern;
  const Side attacker = board_.mover();
  const Side defender = board_.opponent();
  const five::Square four = line[0];
  const Pattern least = line.size() == 1 ? Pattern::kOpenThree : Pattern::kFour;
  spoilers.add_once(four);
  add_changers(board_, attacker, four, defender, spoilers, [&](Pattern before, Pattern after) {
    return before >= least && (before >= Pattern::kFour || after < least);
  });
  if (board_.threat(attacker, four) == five::Threat::kFive) return;
  play(four);
  five::SquareList fives;
  board_.find_threats(attacker, five::Threat::kFive, fives);
  if (fives.size() == 1) {
    const bool is_trap = !board_.is_legal(fives[0]);
    add_changers(board_, defender, fives[0], defender, spoilers,
                 [&](Pattern before, Pattern after) {
                   return after >= Pattern::kFour || (is_trap && before >= Pattern::kOpenThree);
                 });
    if (!is_trap && line.size() > 1) {
      play(fives[0]);
      if (makes_four(board_, line[1])) add_spoilers(line.subspan(1), spoilers);
      board_.undo();
    }
  }
  board_.undo();
}

void VcfSearch::play(five::Square move) {
  board_.play(move);
  counter_.count(1);
  --nodes_left_;
}

bool faces_vcf(const Position& position) {
  const Limits limits{.nodes = 2000};
  search::Budget budget(limits, {});
  search::NodeCounter counter;
  counter.start(budget);
  five::Board board(position);
  board.play(five::kNoSquare);
  return static_cast<bool>(VcfSearch(board, counter).find(*limits.nodes));
}

}  // namespace inarow::engine::prove
