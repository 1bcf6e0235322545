#include "coach/examiner.hpp"

#include <algorithm>

#include "engine/exact/solver.hpp"
#include "engine/verdict.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;
using engine::prove::Goal;

constexpr std::uint64_t kUsualLookNodes = 80'000;
constexpr std::uint64_t kQuickProofNodes = 6000;
constexpr std::uint64_t kLeastQuickProofNodes = 500;
constexpr std::uint64_t kTinyBoardNodes = 120'000;
/// A forced win is rare below this win rate, so the verifier is spared the search.
constexpr double kWorthProving = 0.62;
/// Moves this close to the best are as good, for all an estimate can tell.
constexpr double kAsGood = 0.14;
constexpr double kAtEase = 0.4;
constexpr int kTinyBoardPoints = 16;
constexpr int kMostRoundsOfCandidates = 4;

Assessment assessment_of(const engine::prove::Proof& proof) {
  return {{proof.verdict, engine::win_rate_of(proof.verdict)},
          proof.line,
          proof.reach != engine::prove::Reach::kAny};
}

Assessment estimate_of(const engine::Line& line) {
  const double least = line.verdict == Verdict::kUnknown ? 5 * kSeemsLost : kSeemsLost;
  return {{Verdict::kUnknown, std::clamp(line.win_rate, least, 1 - least)}, line.moves};
}

double rate_of(const Assessment& assessment) { return assessment.standing.win_rate; }

}  // namespace

Evaluation reversed(const Evaluation& standing) {
  return {engine::reversed(standing.verdict), 1 - standing.win_rate};
}

Assessment Assessment::before(Move move) const {
  Assessment earlier{reversed(standing), line};
  earlier.line.insert(earlier.line.begin(), move);
  return earlier;
}

Assessment Assessment::after_best() const {
  return {reversed(standing), {line.begin() + 1, line.end()}, is_vct};
}

Examiner::Examiner(const Effort& effort, Milliseconds usual_time, int weights, std::stop_token stop,
                   Progress progress)
    : time_(effort.time),
      nodes_(effort.nodes),
      threads_(effort.threads),
      planned_weights_(weights),
      stop_(std::move(stop)),
      progress_(std::move(progress)) {
  if (!time_ && !nodes_) {
    time_ = usual_time;
    nodes_ = kUsualLookNodes * threads_;
  }
  if (time_) ration_end_ = start_ + *time_;
}

double Examiner::time_left() const {
  if (!ration_end_) return 1;
  const double limit = std::chrono::duration<double>(*time_).count();
  return limit > 0 ? 1 - seconds_since(start_) / limit : 0;
}

void Examiner::ration(int parts) {
  const auto now = Clock::now();
  if (ration_end_) ration_end_ = now + (start_ + *time_ - now) / parts;
}

/// Taking a third of what is left keeps some time for work beyond the plan.
Milliseconds Examiner::time_for_one_search() const {
  const auto left = *ration_end_ - Clock::now();
  return std::max(std::chrono::floor<Milliseconds>(left / 3), Milliseconds(1));
}

engine::Limits Examiner::spend(int weight) {
  if (progress_) progress_(std::min(0.98, static_cast<double>(spent_weights_) / planned_weights_));
  spent_weights_ += weight;
  engine::Limits limits{.threads = threads_, .plays_out = false};
  if (nodes_) limits.nodes = std::min(*nodes_, std::uint64_t{1} << 48) * weight;
  if (time_) {
    limits.time =
        std::clamp(*time_ * weight / planned_weights_, Milliseconds(1), time_for_one_search());
  }
  return limits;
}

Assessment Examiner::quick_proof(const Position& position, engine::prove::Defence defence) {
  const std::uint64_t nodes =
      position.empty_count() <= kTinyBoardPoints
          ? kTinyBoardNodes
          : std::clamp(nodes_.value_or(kQuickProofNodes), kLeastQuickProofNodes, kQuickProofNodes);
  engine::prove::Request request{.nodes = nodes, .defence = defence};
  if (ration_end_) request.time = time_for_one_search();
  const engine::prove::Proof proof = prover_.solve(position, request, stop_);
  hurried_ |= request.time && proof.verdict == Verdict::kUnknown && proof.nodes < nodes &&
              std::chrono::duration<double>(proof.seconds) >= *request.time;
  return assessment_of(proof);
}

Assessment Examiner::prove(const Position& position, Goal goal, int weight) {
  const engine::Limits limits = spend(weight);
  return assessment_of(prover_.solve(
      position, {.time = limits.time, .nodes = limits.nodes, .goal = goal, .threads = threads_},
      stop_));
}

Assessment Examiner::assess(const Position& position, int weight) {
  if (Assessment seen = quick_proof(position); seen.is_proven()) return seen;
  const engine::Analysis analysis = engine_.search(position, spend(weight), stop_);
  Assessment estimate = estimate_of(analysis.lines.front());
  const double rate = rate_of(estimate);
  if (std::max(rate, 1 - rate) < kWorthProving && !engine::exact::fits(position)) return estimate;
  const Goal goal = rate > 0.5 ? Goal::kWin : Goal::kLoss;
  const Assessment proven =
      prove(position, goal, analysis.verdict == Verdict::kUnknown ? weight : 3 * weight);
  return proven.is_proven() ? proven : estimate;
}

Assessment Examiner::settle(const Position& position, int weight) {
  Assessment estimate = assess(position, weight);
  if (estimate.is_proven()) return estimate;
  const Assessment proven = prove(position, Goal::kAny, 2 * weight);
  return proven.is_proven() ? proven : estimate;
}

std::vector<Assessment> Examiner::rank(const Position& position, std::vector<Point> points,
                                       int count, int weight) {
  engine::Limits limits = spend(weight);
  limits.lines = count;
  limits.only_moves = std::move(points);
  const engine::Analysis analysis = engine_.search(position, limits, stop_);
  std::vector<Assessment> ranked(analysis.lines.size());
  std::ranges::transform(analysis.lines, ranked.begin(), estimate_of);
  return ranked;
}

/// Where the value is proven: the moves that a short search shows to keep it.
std::vector<Move> Examiner::equal_moves(const Position& position, const Assessment& best,
                                        int most) {
  if (best.standing.verdict == Verdict::kLoss || best.line.empty()) return {};
  std::vector<Move> moves{best.line[0]};
  if (most == 1 || position.empty_count() > kTinyBoardPoints) return moves;
  for (const Point point : position.legal_points()) {
    const Evaluation standing = reversed(quick_proof(after_move(position, point)).standing);
    if (point != moves[0] && standing.verdict == best.standing.verdict) moves.push_back(point);
  }
  return moves;
}

/// Takes the engine's favourites out of `untried`, and returns those that survive a closer look.
std::vector<Assessment> Examiner::try_candidates(const Position& position,
                                                 std::vector<Move>& untried, int most, int weight) {
  engine::Limits limits = spend(weight);
  limits.lines = most;
  limits.only_moves = untried;
  std::vector<Assessment> survivors;
  for (const engine::Line& line : engine_.search(position, limits, stop_).lines) {
    const Move move = line.moves[0];
    if (line.verdict == Verdict::kLoss) {
      untried.clear();  // so do all that rank lower
      break;
    }
    if (!survivors.empty() && line.win_rate < rate_of(survivors[0]) - kAsGood) break;
    std::erase(untried, move);
    const int care = survivors.empty() ? weight : (weight + 1) / 2;
    const Assessment checked = assess(after_move(position, move), care).before(move);
    if (!is_lost(checked.standing)) survivors.push_back(checked);
  }
  std::ranges::stable_sort(survivors, std::greater{}, rate_of);
  return survivors;
}

/// Gives the solver its turn at the move, and returns it with what that showed. Empty if the time
/// did not allow it.
std::optional<Assessment> Examiner::check(const Position& position, Assessment choice) {
  if (choice.is_proven()) return choice;
  const Move move = choice.line[0];
  const Position next = after_move(position, move);
  choice = assess(next, kCheckWeight / 10).before(move);
  if (choice.is_proven() || is_lost(choice.standing)) return choice;

  const engine::Limits limits = spend(kCheckWeight);
  engine::prove::Request request{.nodes = limits.nodes, .goal = Goal::kWin, .threads = threads_};
  // Where the engine is at ease, only an unlikely run of threats can be left to find.
  const bool has_vct = position.rules().k() == 5 && !engine::exact::fits(next);
  if (rate_of(choice) >= kAtEase && has_vct) request.reach = engine::prove::Reach::kThreats;
  const auto due = time_.value_or(Milliseconds(0)) * kCheckWeight / planned_weights_;
  if (time_) request.time = std::min(due, time_for_one_search() * 5 / 2);
  const engine::prove::Proof proof = prover_.solve(next, request, stop_);
  if (proof.verdict != Verdict::kUnknown) return assessment_of(proof).before(move);
  if (proof.is_exhausted || !time_ || *request.time >= due * 3 / 4) return choice;
  hurried_ = true;
  return std::nullopt;
}

Choices Examiner::choose(const Position& position, const Assessment& known,
                         std::optional<Move> shunned, int most, int weight) {
  Choices choices{known.is_proven() ? known : assess(position, weight)};
  if (choices.best.is_proven()) {
    choices.moves = equal_moves(position, choices.best, most);
    if (shunned) std::erase(choices.moves, *shunned);
    return choices;
  }
  std::vector<Move> untried = position.legal_points();
  if (shunned) std::erase(untried, *shunned);
  for (int round = 0; round < kMostRoundsOfCandidates && !untried.empty(); ++round) {
    for (const Assessment& candidate : try_candidates(position, untried, most, weight)) {
      const auto checked = check(position, candidate);
      if (!checked) return {candidate};
      if (is_lost(checked->standing)) continue;
      choices = {*checked, {checked->line[0]}};
      // One move that draws does not show that none wins.
      if (checked->standing.verdict == Verdict::kDraw)
        choices.best.standing.verdict = Verdict::kUnknown;
      return choices;
    }
  }
  // The refutations found on the way may be all that the proof lacked.
  const Assessment proven = prove(position, Goal::kLoss, weight);
  choices.best.standing.win_rate = kSeemsLost;
  return {proven.standing.verdict == Verdict::kLoss ? proven : choices.best};
}

std::optional<Plan> plan_if_won(const Position& position, const Assessment& known) {
  if (known.standing.verdict != Verdict::kWin || known.line.empty()) return std::nullopt;
  Position end = position;
  for (const Move move : known.line) {
    if (!end.play(move)) return std::nullopt;
  }
  if (end.outcome().winner != position.to_move()) return std::nullopt;
  Plan plan = plan_of(position, known.line);
  plan.is_vct = known.is_vct;
  return plan;
}

}  // namespace inarow::coach
