#include "engine/prove/vct.hpp"

#include <cmath>

namespace inarow::engine::prove {
namespace {

using five::Pressure;
using five::Square;
using five::SquareList;

/// For a search by fours. One for a threat gets four times as many each time that it runs out.
constexpr std::uint64_t kVcfNodes = 50;
constexpr std::uint64_t kCounterVcfNodes = 20;
constexpr int kMostPatience = 6;
/// A move is searched until it is this much worse than the next, so that the two seldom swap.
constexpr float kOvershoot = 1.35F;
/// Keeps rounding from leaving a child's bounds just short of its parent's.
constexpr float kSlack = 1.001F;

// First guesses of the numbers are products of these, and of exponentials of the network's opinion.
constexpr float kFourProof = 1.5F;
constexpr float kThreeProof = 2;
constexpr float kQuietProof = 4;
constexpr float kDefenceProof = 2;
constexpr float kDefenceDisproof = 3;
/// A four that the defender plays seldom does more than delay.
constexpr float kDelayOdds = 4;
constexpr float kAttackPerValue = 0.55F;
constexpr float kAttackPerGap = 0.35F;
constexpr float kAttackWeightPerGap = 0.15F;
constexpr float kDefencePerValue = 0.65F;
constexpr float kDefencePerGap = 0.4F;
constexpr float kMostValue = 3;
constexpr float kMostGap = 8;

/// The top half of a float is precise enough to steer by.
std::uint32_t halved(float number) { return (std::bit_cast<std::uint32_t>(number) + 0x8000) >> 16; }
float from_half(std::uint32_t bits) { return std::bit_cast<float>(bits << 16); }

/// The least of some numbers and its place, and the next least.
struct Least {
  float first;
  float second;
  std::size_t place = 0;

  void add(float number, std::size_t at) {
    second = std::min(second, std::max(number, first));
    if (number < first) place = at;
    first = std::min(first, number);
  }
};

}  // namespace

VctSearch::VctSearch(const Config& config, five::Board& board, Memory& memory, VcfSearch& vcf,
                     search::NodeCounter& counter)
    : board_(board),
      evaluator_(board, *config.tables, config.network.get(), kDeepest + 1),
      memory_(memory),
      vcf_(vcf),
      counter_(counter) {}

VctSearch::Result VctSearch::run(Side attacker, std::uint64_t nodes) {
  last_node_ = counter_.counted() + nodes;
  evaluator_.start();
  constexpr Numbers kBounds{kEndless / 2, kEndless / 2};
  const Standing end = attacker == board_.mover() ? attack(kBounds) : defend(kBounds);
  return {end.win, !end.win && (!end.has_failed() || counter_.stopped())};
}

template <class Search>
VctSearch::Standing VctSearch::remembered(std::uint64_t key, Search search) {
  const Standing known = recall(key, {});
  if (known.win || known.has_failed()) return known;
  const std::uint64_t start = counter_.counted();
  const Standing end = board_.empty_count() == 0 ? Standing::failed() : search(known);
  if (end.win) {
    memory_.remember(key, end.win);
  } else if (!counter_.stopped() || !(end.has_failed() || known.is_fresh)) {
    const auto worth = static_cast<std::uint8_t>(1 + std::bit_width(counter_.counted() - start));
    memory_.remember({key,
                      halved(end.numbers.proof) << 16 | halved(end.numbers.disproof),
                      worth,
                      false,
                      {end.is_wide, end.patience}});
  }
  return end;
}

VctSearch::Standing VctSearch::recall(std::uint64_t key, Numbers guess) const {
  const Memory::Entry entry = memory_.recall(key);
  if (entry.is_win) return Standing::won(entry.win());
  if (entry.worth == 0) return {guess, {}, true};
  const Numbers numbers{from_half(entry.data >> 16), from_half(entry.data)};
  return {numbers, {}, false, entry.notes[0] != 0, entry.notes[1]};
}

VctSearch::Standing VctSearch::attack(Numbers bounds) {
  return remembered(board_.hash(), [&](const Standing& known) {
    Win win = quick_win(board_);
    if (!win && known.is_fresh) win = vcf_.find(kVcfNodes);
    if (win) return Standing::won(win);
    if (ply_ >= kDeepest) return Standing::failed();
    const std::size_t first = children_.size();
    add_attacks();
    const Standing end = try_attacks(first, bounds);
    children_.resize(first);
    return end;
  });
}

/// Whether a move is a threat shows only once it has been played.
void VctSearch::add_attacks() {
  using five::Threat;
  SquareList moves;
  const Pressure pressure = five::find_moves(board_, moves);
  if (pressure == Pressure::kNone) {
    moves.keep_if([&](Square move) {
      return board_.threat(board_.mover(), move) >= Threat::kOpenTwo ||
             board_.threat(board_.opponent(), move) >= Threat::kFour;
    });
  }
  for (const Square move : moves) memory_.prefetch(board_.hash_after(move) ^ kDefenceKey);
  const Opinion opinion = ask_network(pressure, moves);
  const float effort = std::exp(-kAttackPerValue * opinion.value);
  for (int i = 0; i < moves.size(); ++i) {
    const Threat made = board_.threat(board_.mover(), moves[i]);
    const float kind = pressure == Pressure::kFive  ? 1
                       : made >= Threat::kFour      ? kFourProof
                       : made >= Threat::kOpenThree ? kThreeProof
                                                    : kQuietProof;
    const float odds = std::exp(kAttackPerGap * opinion.gaps[i]);
    const Numbers guess{kind * odds * effort, 1 / (odds * odds * effort)};
    children_.push_back({moves[i], recall(board_.hash_after(moves[i]) ^ kDefenceKey, guess),
                         1 + kAttackWeightPerGap * opinion.gaps[i]});
  }
}

VctSearch::Standing VctSearch::try_attacks(std::size_t first, Numbers bounds) {
  while (true) {
    Least proof{kEndless, kEndless};
    float disproof = 0;
    for (std::size_t i = first; i < children_.size(); ++i) {
      const auto& [move, standing, weight] = children_[i];
      if (standing.win) return Standing::won(standing.win.after_attack(move, faces_four(board_)));
      proof.add(standing.numbers.proof * weight, i);
      disproof += standing.numbers.disproof;
    }
    const Standing now{{proof.first, disproof}};
    if (now.has_failed()) return Standing::failed();
    if (now.numbers.reach(bounds) || must_stop()) return now;
    const Child child = children_[proof.place];
    play(child.move);
    const Standing end =
        defend({kSlack * std::min(bounds.proof, proof.second * kOvershoot) / child.weight,
                kSlack * bounds.disproof - disproof + child.standing.numbers.disproof});
    undo();
    children_[proof.place].standing = end;
  }
}

VctSearch::Standing VctSearch::defend(Numbers bounds) {
  return remembered(board_.hash() ^ kDefenceKey, [&](const Standing& known) {
    if (five::find_quick_win(board_) ||
        (known.is_fresh && !faces_four(board_) && vcf_.find(kCounterVcfNodes))) {
      return Standing::failed();
    }
    SquareList moves;
    const Pressure pressure = five::find_moves(board_, moves);
    return pressure == Pressure::kNone ? defend_against_fours(bounds, known)
                                       : refute(pressure, moves, bounds, win_if_ignored(pressure));
  });
}

/// For a threat that the patterns do not show. Its likely spoilers are tried first, and only when
/// they have all fallen is it replayed against every other move.
VctSearch::Standing VctSearch::defend_against_fours(Numbers bounds, const Standing& known) {
  board_.play(five::kNoSquare);
  const Win after_pass = vcf_.find(kVcfNodes << 2 * known.patience);
  board_.undo();
  if (!after_pass) {
    if (!vcf_.gave_up() || known.patience == kMostPatience) return Standing::failed();
    Standing unsure{{15 * std::pow(3.0F, static_cast<float>(known.patience)), 0.1F}};
    unsure.patience = known.patience + 1;
    return unsure;
  }
  const VcfSearch::Line threat = vcf_.line();
  SquareList moves;
  Standing end;
  end.win.cover(after_pass);
  if (!known.is_wide) {
    list_spoilers(threat, moves);
    end = refute(Pressure::kNone, moves, bounds, end.win);
  }
  if (end.win) {
    list_survivors(threat, moves, end.win);
    end = refute(Pressure::kNone, moves, bounds, end.win);
    end.is_wide = true;
  }
  end.patience = known.patience;
  return end;
}

void VctSearch::list_spoilers(const VcfSearch::Line& threat, SquareList& moves) {
  board_.find_threats(board_.mover(), five::Threat::kFour, moves);
  board_.play(five::kNoSquare);
  vcf_.add_spoilers(threat, moves);
  board_.undo();
  moves.keep_if([&](Square move) { return board_.is_legal(move); });
}

/// Every legal move that the threat does not beat. `win` comes to cover the others.
void VctSearch::list_survivors(const VcfSearch::Line& threat, SquareList& moves, Win& win) {
  moves.clear();
  five::find_moves(board_, moves);
  five::find_far_moves(board_, moves);
  moves.keep_if([&](Square move) {
    board_.play(move);
    counter_.count(1);
    const Win reply = vcf_.replay(threat);
    board_.undo();
    win.cover(reply);
    return !reply;
  });
}

/// `win` covers the moves that are not listed.
VctSearch::Standing VctSearch::refute(Pressure pressure, const SquareList& moves, Numbers bounds,
                                      Win win) {
  const std::size_t first = children_.size();
  add_defences(pressure, moves);
  const Standing end = try_defences(first, bounds, win);
  children_.resize(first);
  return end;
}

void VctSearch::add_defences(Pressure pressure, const SquareList& moves) {
  for (const Square move : moves) memory_.prefetch(board_.hash_after(move));
  const Opinion opinion = ask_network(pressure, moves);
  const float effort = std::exp(kDefencePerValue * opinion.value);
  for (int i = 0; i < moves.size(); ++i) {
    const bool delays = pressure != Pressure::kFive && makes_four(board_, moves[i]);
    const float odds = std::exp(kDefencePerGap * opinion.gaps[i]) * (delays ? kDelayOdds : 1);
    const Numbers guess{kDefenceProof * effort / odds, kDefenceDisproof * odds / effort};
    children_.push_back({moves[i], recall(board_.hash_after(moves[i]), guess)});
  }
}

VctSearch::Standing VctSearch::try_defences(std::size_t first, Numbers bounds, Win win) {
  while (true) {
    float proof = 0;
    Least disproof{HUGE_VALF, kEndless};
    bool is_open = false;
    for (std::size_t i = first; i < children_.size(); ++i) {
      const Standing& standing = children_[i].standing;
      if (standing.has_failed()) return Standing::failed();
      win.cover(standing.win);
      if (standing.win) continue;
      is_open = true;
      proof += standing.numbers.proof;
      disproof.add(standing.numbers.disproof, i);
    }
    if (!is_open) return Standing::won(win);
    const Standing now{{proof, disproof.first}};
    if (now.numbers.reach(bounds) || must_stop()) return now;
    const Child child = children_[disproof.place];
    play(child.move);
    const Standing end = attack({kSlack * bounds.proof - proof + child.standing.numbers.proof,
                                 kSlack * std::min(bounds.disproof, disproof.second * kOvershoot)});
    undo();
    children_[disproof.place].standing = end;
  }
}

VctSearch::Opinion VctSearch::ask_network(Pressure pressure, const SquareList& moves) {
  Opinion opinion;
  if (moves.empty()) return opinion;
  std::array<int, kMaxPoints> scores;
  evaluator_.score_moves(ply_, pressure, moves, scores.data());
  const int top = *std::max_element(scores.begin(), scores.begin() + moves.size());
  for (int i = 0; i < moves.size(); ++i) {
    opinion.gaps[i] = std::min(static_cast<float>(top - scores[i]) / eval::kPolicyScale, kMostGap);
  }
  if (pressure != Pressure::kFive) {
    const float value = static_cast<float>(evaluator_.value(ply_)) / eval::kValueScale;
    opinion.value = std::clamp(value, -kMostValue, kMostValue);
  }
  return opinion;
}

void VctSearch::play(Square move) {
  evaluator_.leave(ply_++, move);
  board_.play(move);
  counter_.count(1);
}

void VctSearch::undo() {
  board_.undo();
  --ply_;
}

}  // namespace inarow::engine::prove
