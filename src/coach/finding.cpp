#include "coach/finding.hpp"

#include <algorithm>

#include "coach/examiner.hpp"
#include "coach/offers.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;

/// The least fall in win rate that counts as a slip.
constexpr double kLeastSlip = 0.15;
constexpr int kJudgingWeight = 3;
constexpr Milliseconds kJudgingTime{4000};
/// An estimated line is less to be trusted the further it goes.
constexpr std::size_t kMostEstimatedPlies = 7;

/// The threat that was there before the move, and that the refutation's first move extends.
std::optional<Figure> find_ignored(const Position& before, const Position& after,
                                   const Plan& plan) {
  if (plan.method != Method::kFive && plan.method != Method::kOneBlow) return std::nullopt;
  if (plan.first.makes.empty() || plan.first.makes[0].shape < opponents::Shape::kOpenFour) {
    return std::nullopt;
  }
  const auto earlier = threats_of(before, plan.side, plan.first.move);
  for (const Figure& threat : threats_of(after, plan.side, plan.first.move)) {
    const bool is_used = std::ranges::all_of(threat.stones, [&](Point stone) {
      return std::ranges::count(plan.first.makes[0].stones, stone) > 0;
    });
    if (is_used && std::ranges::count(earlier, threat) > 0) return threat;
  }
  return std::nullopt;
}

/// A proof about the best move says nothing of this one, unless it is that every move loses.
bool rests_on_proof(const Finding& finding) {
  if (finding.grade == Grade::kSlips) return false;
  if (finding.grade == Grade::kAlreadyLost) return finding.best.verdict == Verdict::kLoss;
  return finding.played.verdict != Verdict::kUnknown;
}

}  // namespace

std::vector<Figure> Finding::fouls() const {
  if (!refusal || refusal->refusal != Refusal::kForbidden) return {};
  return foul_figures(position, move);
}

std::vector<Move> line_to_show(const Assessment& known) {
  std::vector<Move> line = known.line;
  if (!known.is_proven()) line.resize(std::min(line.size(), kMostEstimatedPlies));
  return line;
}

Grade grade_of(const Evaluation& best, const Evaluation& played) {
  if (played.verdict == Verdict::kWin) return Grade::kWins;
  if (is_lost(played)) return is_lost(best) ? Grade::kAlreadyLost : Grade::kLoses;
  if (best.verdict == Verdict::kLoss) return Grade::kAlreadyLost;
  if (best.verdict == Verdict::kWin) return Grade::kMissesWin;
  const bool slips = played.verdict != Verdict::kDraw || best.verdict != Verdict::kDraw;
  return slips && best.win_rate - played.win_rate >= kLeastSlip ? Grade::kSlips : Grade::kHolds;
}

bool hastens_loss(const Position& position, Move move, const Assessment& best,
                  const Assessment& after) {
  constexpr std::size_t kLongestBlow = 5;
  constexpr std::size_t kLeastRespite = 5;
  if (!is_lost(best.standing) || best.line.empty() || best.line[0] == move ||
      after.line.size() > kLongestBlow ||
      (best.is_proven() && best.line.size() < after.line.size() + kLeastRespite)) {
    return false;
  }
  const Position next = after_move(position, move);
  const auto refutation = plan_if_won(next, after);
  const auto ignored = refutation ? find_ignored(position, next, *refutation) : std::nullopt;
  return ignored && std::ranges::count(tactic_of(position, best.line[0]).blocks, *ignored) > 0;
}

Concession concession_of(const Position& position, Move move, const Assessment& best,
                         const Assessment& after) {
  if (best.line.empty() || after.line.empty() || !position.is_legal(move))
    return Concession::kUnclear;
  const bool attacks = tactic_of(position, move).attacks();
  const bool could_attack = tactic_of(position, best.line[0]).attacks();
  if (attacks) return could_attack ? Concession::kUnclear : Concession::kSpentThreat;
  if (after.line[0] == best.line[0]) return Concession::kKeyPoint;
  if (tactic_of(after_move(position, move), after.line[0]).attacks())
    return Concession::kInitiative;
  return could_attack ? Concession::kThreat : Concession::kUnclear;
}

Finding compose_finding(const Position& position, Move move, const Choices& choices,
                        const Assessment& after) {
  Finding finding{position, move};
  finding.best = choices.best.standing;
  finding.played = reversed(after.standing);
  finding.grade = grade_of(finding.best, finding.played);
  const bool hastens =
      finding.grade == Grade::kAlreadyLost && hastens_loss(position, move, choices.best, after);
  if (hastens) finding.grade = Grade::kHastensLoss;
  if (finding.grade == Grade::kSlips && !choices.moves.empty()) {
    finding.concession = concession_of(position, move, choices.best, after);
  }
  finding.proven = rests_on_proof(finding);
  if (finding.played.win_rate > finding.best.win_rate && !choices.best.is_proven()) {
    finding.best = {finding.grade == Grade::kWins ? Verdict::kWin : Verdict::kUnknown,
                    finding.played.win_rate};
  }
  finding.refusal = position.refusal(move);
  finding.tactic = finding.refusal ? Tactic{move} : tactic_of(position, move);

  const Position next = after_move(position, move);
  finding.line = line_to_show(after);
  if (!finding.line.empty()) finding.reply = tactic_of(next, finding.line[0]);
  finding.refutation = plan_if_won(next, after);
  if (finding.refutation) finding.ignored = find_ignored(position, next, *finding.refutation);
  if (finding.grade == Grade::kWins) finding.win = plan_if_won(position, after.before(move));
  if (hastens || (finding.is_mistake() && !choices.moves.empty())) {
    finding.better = hastens ? std::vector{choices.best.line[0]} : choices.moves;
    finding.better_line = line_to_show(choices.best);
    finding.better_tactic = tactic_of(position, finding.better[0]);
    finding.win = plan_if_won(position, choices.best);
  }
  return finding;
}

std::optional<Finding> refused_finding(const Position& position, Move move) {
  const auto refusal = position.refusal(move);
  if (!refusal) return std::nullopt;
  Finding finding{.position = position, .move = move, .grade = Grade::kRefused, .proven = true};
  finding.refusal = refusal;
  return finding;
}

std::optional<Finding> judge_move(const Position& position, Move move, const Effort& effort,
                                  const std::stop_token& stop, const Progress& progress) {
  Examiner examiner(effort, kJudgingTime, 7 * kJudgingWeight + 3 * kCheckWeight / 2, stop,
                    progress);
  if (const auto refused = refused_finding(position, move)) return examiner.finish(*refused);
  const Position next = after_move(position, move);
  Assessment after = examiner.assess(next, kJudgingWeight);
  Choices choices{after.before(move)};
  if (after.standing.verdict != Verdict::kLoss) {
    choices = examiner.choose(position, {}, move, 2, kJudgingWeight);
  }
  if (choices.best.is_proven() && !after.is_proven()) {
    const bool is_best = !choices.best.line.empty() && choices.best.line[0] == move;
    after = is_best ? choices.best.after_best() : examiner.settle(next, kJudgingWeight);
  }
  return examiner.finish(compose_finding(position, move, choices, after));
}

std::optional<Retry> try_again(const Finding& mistake, Move move, const Effort& effort,
                               const std::stop_token& stop, const Progress& progress) {
  Examiner examiner(effort, kJudgingTime / 2, 6 * kJudgingWeight, stop, progress);
  const Position& position = mistake.position;
  if (const auto refused = refused_finding(position, move)) {
    return examiner.finish(Retry{false, *refused});
  }
  if (move == mistake.move) return examiner.finish(Retry{false, mistake});
  if (mistake.offers) return examiner.finish(retry_fifth_move(examiner, mistake, move));

  const Choices choices{{mistake.best, mistake.better_line}, mistake.better};
  const auto named = std::ranges::find(mistake.better, move);
  Assessment after;
  if (named == mistake.better.end()) {
    after = examiner.settle(after_move(position, move), 2 * kJudgingWeight);
  } else if (named == mistake.better.begin()) {
    after = choices.best.after_best();
  } else {
    after = examiner.quick_proof(after_move(position, move));
    // Each better move has earned the best one's verdict, if there is one, by a proof of its own.
    if (!after.is_proven()) after = {reversed(mistake.best)};
  }
  Retry retry{false, compose_finding(position, move, choices, after)};
  const Grade grade = retry.finding.grade;
  retry.accepted = grade == Grade::kWins || grade == Grade::kHolds ||
                   (mistake.grade == Grade::kLoses && grade != Grade::kLoses) ||
                   (mistake.grade == Grade::kHastensLoss && !retry.finding.tactic.blocks.empty());
  return examiner.finish(retry);
}

std::vector<Figure> figures_of(const Finding& finding) {
  if (finding.refusal) return finding.fouls();
  if (finding.side() != finding.position.to_move()) return {};
  if (finding.ignored) return {*finding.ignored};
  std::vector<Figure> figures = finding.tactic.blocks;
  const auto add = [&](const Tactic& tactic) {
    figures.insert(figures.end(), tactic.makes.begin(), tactic.makes.end());
  };
  if (finding.refutation) {
    add(finding.refutation->finish);
  } else if (finding.win) {
    add(finding.win->finish);
  } else if (finding.concession == Concession::kThreat) {
    add(finding.better_tactic);
  } else if (!finding.is_mistake() || finding.concession == Concession::kSpentThreat) {
    add(finding.tactic);
  } else if (finding.reply.attacks()) {
    add(finding.reply);
  }
  return figures;
}

}  // namespace inarow::coach
