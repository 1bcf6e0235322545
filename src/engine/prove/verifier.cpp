#include "engine/prove/verifier.hpp"

#include <cmath>

namespace inarow::engine::prove {
namespace {

constexpr std::uint64_t kMostGuidedNodes = 10'000'000;

/// One way of looking for a proof, with an allowance that grows.
struct Attempt {
  Verdict verdict;
  Reach reach;
  /// Its nodes count this many times, so a high price makes it wait for the others.
  int price;
  int allowance = 0;
  std::uint64_t spent = 0;
};

/// Shares the budget among the attempts until one succeeds.
Verdict run_attempts(ThreatSearch& search, search::Budget& budget, Goal goal) {
  constexpr int kAllowanceStep = 3;
  constexpr int kUnlikely = 8;
  const bool ahead = search.value() > 0;
  std::vector<Attempt> attempts;
  if (goal != Goal::kLoss) {
    attempts.push_back({Verdict::kWin, Reach::kThreats, 3});
    attempts.push_back({Verdict::kWin, Reach::kQuiet, ahead ? 1 : 2});
  }
  if (goal != Goal::kWin) {
    attempts.push_back({Verdict::kLoss, Reach::kThreats, ahead ? kUnlikely : 3});
    attempts.push_back({Verdict::kLoss, Reach::kQuiet, ahead ? kUnlikely : 1});
  }
  search.counter().start(budget);
  while (!attempts.empty() && !search.counter().stopped()) {
    const auto next = std::ranges::min_element(attempts, {}, &Attempt::spent);
    const std::uint64_t nodes_before = budget.nodes();
    next->allowance += kAllowanceStep;
    const Win win = next->verdict == Verdict::kWin ? search.attack(next->reach, next->allowance)
                                                   : search.defend(next->reach, next->allowance);
    search.counter().settle();
    if (win) return next->verdict;
    next->spent += next->price * (1 + budget.nodes() - nodes_before);
    if (!search.was_cut_short() || next->allowance + kAllowanceStep >= ThreatSearch::kEndless) {
      attempts.erase(next);
    }
  }
  return Verdict::kUnknown;
}

/// Proves the positions along the guide from its end back, each with a part of the limits, so that
/// every proof can lean on the one after it.
void follow_guide(ThreatSearch& search, const Request& request, search::Budget& whole,
                  const std::stop_token& stop) {
  constexpr int kParts = 3;
  five::Board& board = search.board();
  const Side attacker = request.goal == Goal::kWin ? board.mover() : board.opponent();
  std::vector<five::Square> path;
  for (const Move move : request.guide) {
    if (move == kPass || five::find_quick_win(board)) break;
    path.push_back(five::square_of(move));
    board.play(path.back());
  }
  for (bool proven = true; !path.empty(); path.pop_back()) {
    if (proven && board.opponent() == attacker) {
      Limits part;
      if (request.nodes)
        part.nodes = (*request.nodes - std::min(*request.nodes, whole.nodes())) / kParts;
      if (request.time)
        part.time = (*request.time - Milliseconds(std::lround(1000 * whole.seconds()))) / kParts;
      part.nodes = std::min(part.nodes.value_or(kMostGuidedNodes), kMostGuidedNodes);
      search::Budget budget(part, stop);
      proven = run_attempts(search, budget, Goal::kLoss) == Verdict::kLoss;
      proven &= whole.spend(static_cast<int>(budget.nodes())) > 0;
    }
    board.undo();
    if (board.mover() == attacker) search.adopt(path.back());
  }
}

/// Plays a proven game out to the five, looking for a shorter way at each step.
class ProofLine {
 public:
  ProofLine(ThreatSearch& search, Defence defence, const std::stop_token& stop)
      : search_(search), board_(search.board()), defence_(defence), stop_(stop) {}

  /// Empty only if the search forgot part of the proof and could not find it again.
  std::vector<Move> play_out(bool attacking) {
    std::vector<Move> line;
    for (; true; attacking = !attacking) {
      const Win step = attacking
                           ? shortest_win(line.empty() ? 4 * kShorteningNodes : kShorteningNodes)
                           : best_defence();
      if (!step) return {};
      if (line.empty()) plies_ = step.plies;
      line.push_back(step.move == five::kNoSquare ? kPass : five::point_of(step.move));
      if (step.plies == 1) break;
      board_.play(step.move);
    }
    plies_ = std::max<int>(plies_, line.size());
    return line;
  }

  [[nodiscard]] int plies() const { return plies_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t kShorteningNodes = 3000;
  static constexpr std::uint64_t kRecoveryNodes = 2'000'000;
  static constexpr int kMostDefencesShortened = 12;

  Win known_win() {
    const Limits limits{.nodes = kRecoveryNodes};
    search::Budget budget(limits, {});
    search_.counter().start(budget);
    Win win = search_.attack(Reach::kQuiet, 0);
    if (!win && run_attempts(search_, budget, Goal::kWin) == Verdict::kWin) {
      win = search_.attack(Reach::kQuiet, ThreatSearch::kEndless - 1);
    }
    search_.counter().settle();
    nodes_ += budget.nodes();
    return win;
  }

  Win shortest_win(std::uint64_t nodes) {
    Win win = known_win();
    const Limits limits{.nodes = nodes};
    search::Budget budget(limits, stop_);
    search_.counter().start(budget);
    for (int length = 2; length < win.length && !search_.counter().stopped(); ++length) {
      if (const Win shorter = search_.attack(Reach::kShortest, length)) win = shorter;
    }
    search_.counter().settle();
    nodes_ += budget.nodes();
    return win;
  }

  /// Its plies count from before the defence.
  Win best_defence() {
    five::SquareList defences;
    const int ignored = five::plies_if_ignored(search_.list_defences(defences));
    add_token_defence(defences);
    std::vector<Win> ends;
    for (const five::Square defence : defences) ends.push_back(after(defence, 0));
    const auto resistance = [&](const Win& end) {
      const bool is_four = board_.threat(board_.mover(), end.move) >= five::Threat::kFour;
      return defence_ == Defence::kStubborn ? std::tuple<int, int>(end.plies, end.length)
                                            : std::tuple<int, int>(end.length, !is_four);
    };
    if (!std::ranges::all_of(ends, [](Win end) { return static_cast<bool>(end); })) return {};
    std::ranges::stable_sort(ends, std::greater{}, resistance);
    // A defence may look long only because its refutation was the first found.
    for (int i = 0; i < std::min<int>(ends.size(), kMostDefencesShortened) && ends.size() > 1;
         ++i) {
      ends[i] = after(ends[i].move, kShorteningNodes / 2);
    }
    Win best = *std::ranges::max_element(ends, {}, resistance);
    best.plies = std::max<int>(std::ranges::max(ends, {}, &Win::plies).plies, std::min(ignored, 6));
    return best;
  }

  Win after(five::Square defence, std::uint64_t shortening_nodes) {
    board_.play(defence);
    Win end = shortening_nodes > 0 ? shortest_win(shortening_nodes) : known_win();
    board_.undo();
    end.move = static_cast<std::int16_t>(defence);
    if (end) ++end.plies;
    return end;
  }

  /// Against a threat that nothing stops, the defender still blocks what is most urgent.
  void add_token_defence(five::SquareList& defences) const {
    const auto is_plain = [&](five::Square move) {
      return board_.threat(board_.mover(), move) < five::Threat::kFour;
    };
    if (std::ranges::any_of(defences, is_plain)) return;
    if (!defences.empty() && board_.count(board_.opponent(), five::Threat::kFive) > 0) return;
    five::SquareList free;
    board_.find_near(free);
    board_.find_far(free);
    free.keep_if([&](five::Square move) { return board_.is_legal(move); });
    const auto urgency = [&](five::Square move) {
      return std::pair(board_.threat(board_.opponent(), move), is_plain(move));
    };
    defences.add_once(free.empty() ? five::kNoSquare
                                   : *std::ranges::max_element(free, {}, urgency));
  }

  ThreatSearch& search_;
  five::Board& board_;
  Defence defence_;
  const std::stop_token& stop_;
  int plies_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Proof verify(ThreatSearch& search, const Position& position, const Request& request,
             const std::stop_token& stop) {
  const Limits limits{.time = request.time, .nodes = request.nodes};
  search::Budget budget(limits, stop);
  search.board().load(position);
  if (request.goal != Goal::kAny) follow_guide(search, request, budget, stop);
  Proof proof{run_attempts(search, budget, request.goal)};
  if (proof.verdict != Verdict::kUnknown) {
    ProofLine line(search, request.defence, stop);
    proof.line = line.play_out(proof.verdict == Verdict::kWin);
    proof.plies = line.plies();
    proof.nodes = line.nodes();
    if (proof.line.empty()) proof.verdict = Verdict::kUnknown;
  }
  proof.nodes += budget.nodes();
  proof.seconds = budget.seconds();
  return proof;
}

}  // namespace inarow::engine::prove
