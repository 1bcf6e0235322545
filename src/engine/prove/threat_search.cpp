#include "engine/prove/threat_search.hpp"

#include "base/random.hpp"

namespace inarow::engine::prove {
namespace {

using five::kNoSquare;
using five::Pressure;
using five::Square;
using five::SquareList;
using five::Threat;

constexpr int kDeepestProof = 120;
constexpr int kLongestWin = 250;
/// Keeps "the opponent wins" apart from "the mover wins" in one position.
constexpr std::uint64_t kDefenceKey = scramble(2);

// What an attack takes from the allowance.
constexpr int kFourCost = 2;
constexpr int kThreeCost = 3;
constexpr int kLesserCost = 5;
constexpr int kQuietCost = 6;
/// One more for each such step that a move's score lies below the best.
constexpr int kScorePerCost = 18;
/// A quiet move should leave the defender this badly off, and costs one more for each step short.
constexpr int kHopedValue = 2 * eval::kValueScale;
constexpr int kValuePerCost = 24;
/// A win that is hard to find after a pass will not survive the real defences.
constexpr int kPassCost = 6;
constexpr int kRetryStep = 6;

/// The longer of `win` and a win `plies` and `length` further on.
Win longer_win(Win win, int plies, int length) {
  win.plies = static_cast<std::uint8_t>(std::max<int>(win.plies, std::min(plies, kLongestWin)));
  win.length = static_cast<std::uint8_t>(std::max<int>(win.length, std::min(length, kLongestWin)));
  return win;
}

Win win_by(Square move, int plies, int length) {
  return longer_win({static_cast<std::int16_t>(move)}, plies, length);
}

int attack_cost(Threat threat) {
  return threat >= Threat::kFour        ? kFourCost
         : threat >= Threat::kOpenThree ? kThreeCost
                                        : kLesserCost;
}

}  // namespace

ThreatSearch::ThreatSearch(const Position& position, std::size_t memory_bytes)
    : board_(position, tables_->code_values(position.rules().rule()).get()),
      memory_(memory_bytes) {}

Win ThreatSearch::attack(Reach reach, int allowance) {
  cuts_ = 0;
  return attack({reach, allowance});
}

Win ThreatSearch::defend(Reach reach, int allowance) {
  cuts_ = 0;
  return defend({reach, allowance});
}

void ThreatSearch::adopt(Square move) {
  Memory::Entry entry = memory_.recall(board_.hash());
  const Win rest = memory_.recall(board_.hash_after(move) ^ kDefenceKey).win;
  if (entry.win || !rest) return;
  entry.win = win_by(move, rest.plies + 1, rest.length + 1);
  memory_.remember(entry);
}

template <class Search>
Win ThreatSearch::remembered(std::uint64_t key, const Node& node, Search search) {
  Memory::Entry entry = memory_.recall(key);
  if (entry.win && (node.reach != Reach::kShortest || entry.win.length <= node.allowance)) {
    return entry.win;
  }
  std::uint8_t& needs = entry.needs[static_cast<int>(node.reach)];
  if (needs > kEndless) return {};
  if (needs > node.allowance || ply_ >= kDeepestProof || counter_.stopped()) return cut_short();

  const std::uint64_t cuts_before = cuts_;
  Square held = entry.win.move;
  const Win win = search(held);
  if (win) {
    entry.win = win;
  } else if (counter_.stopped()) {
    return cut_short();
  } else {
    needs = static_cast<std::uint8_t>(1 + (cuts_ == cuts_before ? kEndless : node.allowance));
    if (!entry.win) entry.win.move = static_cast<std::int16_t>(held);
  }
  memory_.remember(entry);
  return win;
}

Win ThreatSearch::attack(const Node& node) {
  const bool counts_moves = node.reach == Reach::kShortest;
  if (const auto quick = five::find_quick_win(board_)) {
    const Win win = win_by(quick.move, quick.plies, (quick.plies + 1) / 2);
    return counts_moves && win.length > node.allowance ? cut_short() : win;
  }
  if (board_.empty_count() == 0) return {};
  if (board_.count(board_.opponent(), Threat::kFive) > 0) return block_four(node);
  return remembered(board_.hash(), node, [&](Square&) {
    const Win copied = counts_moves ? Win{} : copy_twins(node);
    return copied ? copied : try_attacks(node);
  });
}

/// Costs nothing. Only caro offers a choice of blocks.
Win ThreatSearch::block_four(const Node& node) {
  SquareList blocks;
  five::find_moves(board_, blocks);
  for (const Square block : blocks) {
    Node after{node.reach, node.allowance, node.twins};
    if (node.before_four != 0) {
      after.twins.sibling = node.before_four ^ board_.hash_after(block);
      after.twins.passed = node.twins.followed == 0 ? 0 : node.twins.followed ^ after.twins.sibling;
    }
    if (const Win win = try_attack(block, after)) return win_by(block, win.plies + 1, win.length);
  }
  return {};
}

/// Tries each twin's winning move on half the allowance, so that a failed copy is cheap.
Win ThreatSearch::copy_twins(const Node& node) {
  Square tried = kNoSquare;
  for (const std::uint64_t twin : {node.twins.followed, node.twins.passed, node.twins.sibling}) {
    if (twin == 0) continue;
    const Win model = memory_.recall(board_.hash() ^ twin).win;
    if (!model || model.move == tried || !board_.is_legal(model.move)) continue;
    tried = model.move;
    if (const Win win = try_attack(model.move, {node.reach, node.allowance / 2, {twin}})) {
      return win_by(model.move, win.plies + 1, win.length + 1);
    }
  }
  return {};
}

Win ThreatSearch::try_attacks(const Node& node) {
  const bool counts_moves = node.reach == Reach::kShortest;
  if (node.allowance < (counts_moves ? 2 : kFourCost)) return cut_short();
  SquareList moves;
  std::array<std::int16_t, kMaxPoints> gaps;
  const Pressure pressure = list_attacks(node, moves);
  rank(pressure, moves, gaps.data());
  for (int i = 0; i < moves.size(); ++i) {
    const Threat threat = board_.threat(board_.mover(), moves[i]);
    const int cost = counts_moves ? 1 : attack_cost(threat) + gaps[i] / kScorePerCost;
    const int left = node.allowance - cost;
    if (left < (threat < Threat::kOpenTwo ? kQuietCost : 0)) {
      cut_short();
    } else if (board_.is_legal(moves[i])) {
      if (const Win win = try_attack(moves[i], {node.reach, left})) {
        return win_by(moves[i], win.plies + 1, win.length + 1);
      }
    }
  }
  return {};
}

Pressure ThreatSearch::list_attacks(const Node& node, SquareList& moves) {
  Threat least = Threat::kThree;
  if (node.reach == Reach::kShortest) {
    least = node.allowance > 3 ? Threat::kThreePlus : Threat::kOpenThree;
    if (node.allowance <= 3) cut_short();
  } else if (node.reach == Reach::kQuiet) {
    if (node.allowance >= kLesserCost + kQuietCost) return five::find_moves(board_, moves);
    cut_short();
  }
  if (!board_.has_at_least(board_.opponent(), Threat::kFourThree)) {
    board_.find_threats(board_.mover(), least, moves);
    return Pressure::kNone;
  }
  const Pressure pressure = five::find_moves(board_, moves);
  if (pressure == Pressure::kNone || !board_.has_at_least(board_.mover(), Threat::kFourThree)) {
    moves.keep_if([&](Square move) { return board_.threat(board_.mover(), move) >= least; });
  }
  return pressure;
}

Win ThreatSearch::try_attack(Square move, const Node& after) {
  play(move);
  const Win win = defend(after);
  undo();
  return win;
}

Win ThreatSearch::defend(const Node& node) {
  if (board_.empty_count() == 0 || five::find_quick_win(board_)) return {};
  if (node.reach != Reach::kQuiet && !board_.has_at_least(board_.opponent(), Threat::kFourThree)) {
    return {};
  }
  return remembered(board_.hash() ^ kDefenceKey, node,
                    [&](Square& held) { return refute_all(node, held); });
}

Win ThreatSearch::refute_all(Node node, Square& held) {
  SquareList defences;
  const Pressure pressure = five::find_moves(board_, defences);
  Win win;
  if (pressure == Pressure::kNone) {
    win = refute_pass(node);
    if (!win) return {};
    five::find_far_moves(board_, defences);
  } else {
    const int plies = five::plies_if_ignored(pressure);
    win = longer_win(win, plies, plies / 2);
    if (node.reach == Reach::kShortest && win.length > node.allowance) return cut_short();
  }
  rank(pressure, defences);

  const auto falls = [&](Square defence, bool gently) {
    const Win reply = refute(defence, node, gently);
    if (!reply) held = defence;
    if (reply.length > 3 && board_.threat(board_.mover(), defence) < Threat::kFour) {
      node.twins.sibling = board_.hash_after(defence);
    }
    win = longer_win(win, reply.plies + 1, reply.length);
    return static_cast<bool>(reply);
  };
  // Until `refute` plays a defence, `passed` and `sibling` are whole hashes, as each defence
  // differs from them in its own way. A sibling from above lasts only while the attack is forcing.
  if (pressure != Pressure::kNone && node.twins.sibling != 0)
    node.twins.followed = node.twins.sibling;
  node.twins.sibling = 0;
  if (pressure != Pressure::kNone) node.twins.passed = 0;
  const Square first = defences.contains(held) ? held : defences.empty() ? kNoSquare : defences[0];
  if (first != kNoSquare && !falls(first, node.twins.followed != 0)) return {};
  for (const Square defence : defences) {
    if (defence != first && !falls(defence, true)) return {};
  }
  return win;
}

/// A quiet move is worth following only if it threatens something, which a pass shows.
Win ThreatSearch::refute_pass(Node& node) {
  if (node.reach != Reach::kQuiet) return {};
  node.allowance -= kQuietCost + std::max(0, kHopedValue + value()) / kValuePerCost;
  if (node.allowance < 0) return cut_short();
  const Win win =
      refute(kNoSquare, {Reach::kThreats, std::max(node.allowance - kPassCost, 0)}, true);
  if (!win) return {};
  play(kNoSquare);
  node.twins.passed = board_.hash();
  undo();
  return win_by(kNoSquare, win.plies + 1, win.length);
}

/// Trying `gently`, with a growing allowance, finds an easy win before a hard one.
Win ThreatSearch::refute(Square defence, Node node, bool gently) {
  const bool is_four = board_.threat(board_.mover(), defence) >= Threat::kFour;
  node.before_four = is_four ? board_.hash() : 0;
  play(defence);
  // Whole hashes become differences. A four must be blocked first: see block_four.
  for (std::uint64_t* twin : {&node.twins.passed, &node.twins.sibling}) {
    *twin = *twin == 0 || is_four ? 0 : *twin ^ board_.hash();
  }
  const int most = std::min(node.allowance, kEndless - 1);
  node.allowance = gently && node.reach != Reach::kShortest ? 0 : most;
  const std::uint64_t cuts_before = cuts_;
  Win win = attack(node);
  while (!win && node.allowance < most && cuts_ != cuts_before) {
    node.allowance += (most - node.allowance - 1) % kRetryStep + 1;
    cuts_ = cuts_before;
    win = attack(node);
  }
  undo();
  return win;
}

Pressure ThreatSearch::list_defences(SquareList& defences) const {
  const Pressure pressure = five::find_moves(board_, defences);
  if (pressure == Pressure::kNone) five::find_far_moves(board_, defences);
  rank(pressure, defences);
  return pressure;
}

void ThreatSearch::rank(Pressure pressure, SquareList& moves, std::int16_t* gaps) const {
  constexpr int kSquareBits = 11;
  static_assert(five::kSquareCount <= 1 << kSquareBits);
  const eval::MoveFeatures features(board_, pressure);
  const eval::Weights& scores = weights();
  std::array<int, kMaxPoints> keys;
  const int count = moves.size();
  for (int i = 0; i < count; ++i) {
    keys[i] = eval::move_score(features, moves[i], scores) * (1 << kSquareBits) + moves[i];
  }
  std::sort(keys.begin(), keys.begin() + count, std::greater{});
  moves.clear();
  for (int i = 0; i < count; ++i) {
    moves.add(keys[i] & ((1 << kSquareBits) - 1));
    if (gaps != nullptr) gaps[i] = static_cast<std::int16_t>((keys[0] - keys[i]) >> kSquareBits);
  }
}

void ThreatSearch::play(Square move) {
  board_.play(move);
  counter_.count(1);
  ++ply_;
}

void ThreatSearch::undo() {
  board_.undo();
  --ply_;
}

}  // namespace inarow::engine::prove
