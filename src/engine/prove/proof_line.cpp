#include "engine/prove/proof_line.hpp"

namespace inarow::engine::prove {
namespace {

constexpr std::uint64_t kShorteningNodes = 2000;
constexpr std::uint64_t kLeastRecoveryNodes = 4000;
constexpr std::uint64_t kMostRecoveryNodes = 16'000'000;
constexpr std::uint64_t kMostVcfShorteningNodes = 600'000;
constexpr int kMostDefencesShortened = 8;

Move move_of(five::Square square) {
  return square == five::kNoSquare ? kPass : five::point_of(square);
}

}  // namespace

Proof ProofLine::complete(const Found& found) {
  Proof proof{.verdict = found.verdict, .plies = found.win.plies, .reach = found.reach};
  bool attacking = found.verdict == Verdict::kWin;
  Win step = found.win;
  if (attacking) {
    const Found first = shortened(found, (request_.wants_line ? 6 : 1) * kShorteningNodes);
    step = first.win;
    proof.plies = step.plies;
    proof.reach = first.reach;
  }
  if (!request_.wants_line) return proof;
  reach_ = proof.reach;
  if (!attacking) step = best_defence();
  while (step) {
    // The first defence covers all the others, and by now its bound may be the tighter.
    if (!attacking && proof.line.size() < 2) {
      proof.plies = std::min(proof.plies, static_cast<int>(proof.line.size()) + step.plies);
    }
    proof.line.push_back(move_of(step.move));
    if (step.plies == 1) return proof;
    play(step.move);
    attacking = !attacking;
    step = attacking ? shortened(known_win(), kShorteningNodes).win : best_defence();
  }
  return {};
}

/// The searches remember most of a proof, but not the wins that they saw at a glance.
ProofLine::Found ProofLine::known_win() {
  if (const Win win = quick_win(board_)) {
    return {Verdict::kWin, win, makes_four(board_, win.move) ? Reach::kFours : Reach::kThreats};
  }
  if (const Win win = verifier_.memory_.recall(board_.hash()).win();
      win && reach_ != Reach::kFours) {
    return {Verdict::kWin, win, Reach::kThreats};
  }
  for (std::uint64_t nodes = kLeastRecoveryNodes; nodes <= kMostRecoveryNodes; nodes *= 4) {
    const Found found =
        verifier_.find(position_, {.nodes = nodes, .goal = Goal::kWin, .reach = reach_}, stop_);
    if (found.verdict == Verdict::kWin) return found;
    if (found.is_exhausted) break;
    // A stop must not cost a proof whose line is all but known.
    if (stop_.stop_requested()) {
      return verifier_.find(
          position_, {.nodes = 16 * kLeastRecoveryNodes, .goal = Goal::kWin, .reach = reach_}, {});
    }
  }
  return {};
}

/// The shortest win by fours, if there is any; and a shorter one by threats, if that is allowed.
ProofLine::Found ProofLine::shortened(Found found, std::uint64_t nodes) {
  if (!found.win || found.win.length <= 2) return found;
  const Limits unlimited;
  search::Budget budget(unlimited, stop_);
  verifier_.counter_.start(budget);
  VcfSearch& vcf = verifier_.vcf_;
  if (const Win win = vcf.find(
          nodes, found.reach == Reach::kFours ? VcfSearch::kAnyLength : found.win.length)) {
    const bool is_first = nodes > kShorteningNodes;
    const std::uint64_t most =
        std::min(request_.nodes.value_or(kMostVcfShorteningNodes), kMostVcfShorteningNodes);
    const Win shortest = vcf.shorten(win, is_first ? most : nodes);
    if (shortest.length <= found.win.length) found = {Verdict::kWin, shortest, Reach::kFours};
  }
  if (request_.reach == Reach::kFours || reach_ == Reach::kFours) return found;
  if (const Win win = verifier_.short_search_.find(found.win.length, nodes)) {
    return {Verdict::kWin, win, Reach::kThreats};
  }
  if (found.reach == Reach::kAny && nodes > kShorteningNodes) {
    const Win win = verifier_.vct_.run(board_.mover(), nodes).win;
    if (win && win.length <= found.win.length + 2) return {Verdict::kWin, win, Reach::kThreats};
  }
  return found;
}

/// Its plies count from before the defence.
Win ProofLine::best_defence() {
  five::SquareList defences;
  const five::Pressure pressure = five::find_moves(board_, defences);
  if (pressure == five::Pressure::kNone) five::find_far_moves(board_, defences);
  add_token_defence(defences);
  defences.sort_by([&](five::Square move) {
    return std::pair(board_.threat(board_.opponent(), move), board_.threat(board_.mover(), move));
  });
  std::vector<Win> ends;
  for (const five::Square defence : defences) {
    ends.push_back(after(defence, 0));
    if (!ends.back()) return {};
  }
  const auto resistance = [&](const Win& end) {
    return request_.defence == Defence::kStubborn
               ? std::tuple<int, int>(end.plies, end.length)
               : std::tuple<int, int>(end.length, !makes_four(board_, end.move));
  };
  std::ranges::stable_sort(ends, std::greater{}, resistance);
  int plies = std::min(five::plies_if_ignored(pressure), 6);
  // A defence may look long only because its refutation was the first found.
  const int shortlist = std::min(static_cast<int>(ends.size()), kMostDefencesShortened);
  for (int i = 0; i < std::ssize(ends); ++i) {
    if (i < shortlist && shortlist > 1) ends[i] = after(ends[i].move, kShorteningNodes / 2);
    plies = std::max<int>(plies, ends[i].plies);
  }
  const Win best =
      *std::ranges::max_element(ends.begin(), ends.begin() + shortlist, {}, resistance);
  return Win::of(best.move, plies, best.length);
}

Win ProofLine::after(five::Square defence, std::uint64_t shortening_nodes) {
  play(defence);
  const Win end =
      (shortening_nodes > 0 ? shortened(known_win(), shortening_nodes) : known_win()).win;
  board_.undo();
  position_.undo();
  return end ? Win::of(defence, end.plies + 1, end.length) : end;
}

/// Against a threat that nothing stops, the defender still blocks what is most urgent.
void ProofLine::add_token_defence(five::SquareList& defences) const {
  const auto is_plain = [&](five::Square move) { return !makes_four(board_, move); };
  if (std::ranges::any_of(defences, is_plain) || (!defences.empty() && faces_four(board_))) return;
  five::SquareList free;
  board_.find_near(free);
  board_.find_far(free);
  free.keep_if([&](five::Square move) { return board_.is_legal(move); });
  const auto urgency = [&](five::Square move) {
    return std::pair(board_.threat(board_.opponent(), move), is_plain(move));
  };
  defences.add_once(free.empty() ? five::kNoSquare : *std::ranges::max_element(free, {}, urgency));
}

void ProofLine::play(five::Square move) {
  board_.play(move);
  position_.play_legal(move_of(move));
}

}  // namespace inarow::engine::prove
