#include "engine/exact/zone_search.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/exact/pairing.hpp"

namespace inarow::engine::exact {
namespace {

/// What a side can do at once.
struct Threats {
  /// The points that win, and those that threaten to.
  Bits wins = 0;
  Bits forcing = 0;
  /// The points that threaten two wins.
  Bits forks = 0;
  Bits points = 0;
  /// The same for all positions with these needs, whatever stones and dead points they have.
  std::uint64_t key = 0;

  explicit Threats(Needs needs) {
    for (const Bits need : needs) {
      const Bits rest = without_first(need);
      if (rest == 0) {
        wins |= need;
      } else if (without_first(rest) == 0) {
        forks |= forcing & need;
        forcing |= need;
      }
      points |= need;
      key += scramble(need);
    }
  }
};

/// The fork on `point` with the two wins it threatens; 0 if its needs only repeat one.
Bits fork_zone(Needs needs, int point) {
  Bits zone = only(point);
  for (const Bits need : needs) {
    if ((need & only(point)) == 0 || size_of(need) != 2) continue;
    zone |= need;
    if (size_of(zone) == 3) return zone;
  }
  return 0;
}

/// Widens a zone until it holds `least` points of every need, or all of a smaller one, so that
/// stones outside it cannot give the failing side a threat that the proof did not meet.
Bits padded(Bits zone, Needs needs, int least) {
  for (const Bits need : needs) {
    for (int inside = size_of(need & zone); inside < least && (need & ~zone) != 0; ++inside) {
      zone |= only(first_of(need & ~zone));
    }
  }
  return zone;
}

/// The chance of meeting a need if each of its points went to the toss of a coin, in units of
/// 1 / kWholePotential.
constexpr std::int64_t kWholePotential = std::int64_t{1} << kMaxBoardSize;
std::int64_t potential_of(Bits need) { return kWholePotential >> size_of(need); }

/// Pairings are too rare at a higher potential to be worth looking for.
bool may_pair(Needs needs) {
  std::int64_t potential = 0;
  for (const Bits need : needs) potential += potential_of(need);
  return potential < 2 * kWholePotential;
}

}  // namespace

/// The order of a node's moves, and which of them can stand in for which.
struct ZoneSearch::Moves {
  std::array<std::int64_t, 64> weight{};
  /// By point: the points that dominate it, because they lie in every need through it, of either
  /// side. A stone on one of them builds and blocks all that a stone on the point would.
  std::array<Bits, 64> dominators;

  Moves(const Game& game, Bits candidates) {
    dominators.fill(~Bits{0});
    // The attacker does best to build and little else; the defender to block and threaten alike.
    add(game.own, candidates, 7);
    add(game.theirs, candidates, game.attacking ? 1 : 8);
  }

  void add(Needs needs, Bits candidates, int factor) {
    for (const Bits need : needs) {
      const std::int64_t share = factor * potential_of(need);
      for (const int point : Each(need & candidates)) {
        weight[point] += share;
        dominators[point] &= need;
      }
    }
  }

  [[nodiscard]] int best_of(Bits candidates) const {
    int best = first_of(candidates);
    for (const int point : Each(candidates)) {
      if (weight[point] > weight[best]) best = point;
    }
    return best;
  }
};

Proof ZoneSearch::prove(const Game& game, const std::vector<Symmetry>& symmetries) {
  symmetries_ = symmetries;
  return search(game, 0, only(static_cast<int>(symmetries.size())) - 1);
}

Proof ZoneSearch::search(const Game& game, int ply, Symmetries symmetries) {
  if (!budget_.take_node()) return {};
  if ((game.attacking ? game.own : game.theirs).empty()) return {!game.attacking};
  const Threats own(game.own);
  if (own.wins != 0) return {true, first_of(own.wins), only(first_of(own.wins))};
  const Threats theirs(game.theirs);

  // Step 1: a threat leaves one move, and two leave none.
  if (theirs.wins != 0) {
    const int block = first_of(theirs.wins);
    const Bits others = without_first(theirs.wins);
    Proof proof = others != 0 ? Proof{.zone = only(first_of(others))}
                              : try_move(game, ply, symmetries, block);
    proof.zone |= only(block);
    if (!proof.succeeds) proof.zone = padded(proof.zone, game.own, 2);
    return proof;
  }

  // Step 2: a fork wins.
  for (const int fork : Each(own.forks)) {
    if (const Bits zone = fork_zone(game.own, fork))
      return {true, fork, padded(zone, game.theirs, 2)};
  }

  const std::uint64_t key = scramble(own.key + game.attacking) + theirs.key;
  Proof proof;
  if (table_.find(key, proof)) return proof;
  const std::uint64_t nodes_before = budget_.nodes();

  // Step 3: a pairing holds the draw.
  if (game.attacking && may_pair(game.own)) {
    if (const auto pairs = find_pairing(game.own)) return {.zone = *pairs};
  }

  // Step 4: the opponent's forks must be spoilt, or put off by a threat.
  Bits candidates = own.points | theirs.points;
  Bits forks_zone = 0;
  for (const int fork : Each(theirs.forks)) {
    if (const Bits zone = fork_zone(game.theirs, fork)) {
      candidates &= zone | own.forcing;
      forks_zone |= zone;
    }
  }

  proof = try_moves(game, ply, symmetries, candidates);
  if (!proof.succeeds) proof.zone = padded(proof.zone | forks_zone, game.own, forks_zone ? 3 : 2);
  if (!budget_.is_spent()) table_.store(key, proof, budget_.nodes() - nodes_before);
  return proof;
}

Proof ZoneSearch::try_moves(const Game& game, int ply, Symmetries symmetries, Bits candidates) {
  const Moves moves(game, candidates);
  Bits zone = 0;
  while (candidates != 0 && !budget_.is_spent()) {
    const int point = moves.best_of(candidates);
    // A point that has left the candidates is known to fail, and so does any that it dominates.
    // That holds only while the dominator is free, so the zone must keep one.
    const Bits refuted_dominators = moves.dominators[point] & ~candidates;
    candidates &= ~only(point);
    if (refuted_dominators != 0) {
      if ((refuted_dominators & zone) == 0) zone |= only(first_of(refuted_dominators));
      continue;
    }
    const Proof proof = try_move(game, ply, symmetries, point);
    if (proof.succeeds) return proof;
    // The same refutation meets every move outside its zone, and its mirror image the mirror move.
    candidates &= proof.zone;
    zone |= proof.zone;
    for (const int index : Each(symmetries)) {
      Bits image = 0;
      for (const int inside : Each(proof.zone)) image |= only(symmetries_[index][inside]);
      candidates &= image;
      zone |= image;
    }
  }
  return {.zone = zone};
}

Proof ZoneSearch::try_move(const Game& game, int ply, Symmetries symmetries, int point) {
  std::vector<Bits>& needs = needs_[ply];
  needs.resize(std::max(needs.size(), game.own.size() + game.theirs.size()));
  Bits* const own = needs.data();
  Bits* end = own;
  for (const Bits need : game.own) *end++ = need & ~only(point);
  Bits* const theirs = end;
  for (const Bits need : game.theirs) {
    *end = need;
    end += (need & only(point)) == 0;
  }
  for (const int index : Each(symmetries)) {
    if (symmetries_[index][point] != point) symmetries &= ~only(index);
  }
  const Proof reply = search({{theirs, end}, {own, theirs}, !game.attacking}, ply + 1, symmetries);
  return {!reply.succeeds, point, reply.succeeds ? reply.zone : reply.zone | only(point)};
}

}  // namespace inarow::engine::exact
