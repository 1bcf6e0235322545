#include "coach/answer.hpp"

#include <algorithm>

#include "coach/danger.hpp"
#include "coach/examiner.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;
using engine::prove::Defence;

constexpr int kAnsweringWeight = 12;
/// Below this win rate a move is not worth a long search for a proof.
constexpr double kMayStillWin = 0.55;

/// Nothing is said of how good the move is, only of what it does.
Finding plain_finding(const Position& position, Move move) {
  Finding finding{position, move};
  finding.tactic = tactic_of(position, move);
  return finding;
}

/// The opponent wins if they can, and otherwise takes the point that would have won.
PuzzleReply answer_win_in_one(const Puzzle& puzzle, Move move) {
  PuzzleReply reply{.state = PuzzleState::kSolved, .finding = plain_finding(puzzle.position, move)};
  const Position next = after_move(puzzle.position, move);
  if (next.outcome().winner) return reply;
  reply.state = PuzzleState::kWrong;
  if (const auto blow = find_blow(next); blow && blow->wins_at_once) {
    reply.finding = compose_finding(puzzle.position, move, {}, {{Verdict::kWin, 1}, {blow->point}});
  } else if (next.is_legal(puzzle.solution[0])) {
    reply.finding.line = {puzzle.solution[0]};
  }
  return reply;
}

std::optional<PuzzleReply> refute_defence(const Position& position, Move move,
                                          const std::stop_token& stop, const Progress& progress) {
  Examiner examiner(kAnsweringEffort, {}, kAnsweringWeight + 1, stop, progress);
  const Position next = after_move(position, move);
  Assessment after = examiner.quick_proof(next);
  if (!after.is_proven()) after = examiner.prove(next, engine::prove::Goal::kWin, kAnsweringWeight);
  return examiner.finish(PuzzleReply{.state = PuzzleState::kWrong,
                                     .finding = compose_finding(position, move, {}, after)});
}

}  // namespace

std::optional<PuzzleReply> answer_win(const Position& position, Move move, const Effort& effort,
                                      const std::stop_token& stop, const Progress& progress) {
  Examiner examiner(effort.time || effort.nodes ? effort : kAnsweringEffort, {},
                    2 * kAnsweringWeight + 2, stop, progress);
  if (const auto refused = refused_finding(position, move)) {
    return examiner.finish(PuzzleReply{.state = PuzzleState::kRefused, .finding = *refused});
  }
  const Position next = after_move(position, move);
  Assessment after = examiner.assess(next, 1);
  if (!after.is_proven() && 1 - after.standing.win_rate >= kMayStillWin) {
    const Assessment proven = examiner.prove(next, engine::prove::Goal::kLoss, kAnsweringWeight);
    if (proven.is_proven()) after = proven;
  }
  PuzzleReply reply{.state = PuzzleState::kWrong};
  if (after.standing.verdict == Verdict::kLoss) {
    // The proof is remembered, so this only chooses the defence anew.
    if (auto stubborn = examiner.quick_proof(next, Defence::kStubborn); stubborn.is_proven()) {
      after = std::move(stubborn);
    }
    reply.state = after.line.empty() ? PuzzleState::kSolved : PuzzleState::kGoesOn;
    reply.defence = after.line.empty() ? kPass : after.line.front();
    reply.moves_left = static_cast<int>(after.line.size()) / 2;
  }
  reply.finding = compose_finding(position, move, {{{Verdict::kWin, 1}}}, after);
  return examiner.finish(reply);
}

std::optional<PuzzleReply> answer_puzzle(const Puzzle& puzzle, const Position& position, Move move,
                                         const std::stop_token& stop, const Progress& progress) {
  const bool is_listed = std::ranges::count(puzzle.solution, move) > 0;
  if (const auto refused = refused_finding(position, move)) {
    const bool is_sought = puzzle.kind == PuzzleKind::kForbidden && is_listed;
    return PuzzleReply{.state = is_sought ? PuzzleState::kSolved : PuzzleState::kRefused,
                       .finding = *refused};
  }
  if (puzzle.kind == PuzzleKind::kWinInOne) return answer_win_in_one(puzzle, move);
  if (puzzle.is_win()) return answer_win(position, move, {}, stop, progress);
  if (puzzle.kind == PuzzleKind::kDefence && !is_listed) {
    return refute_defence(position, move, stop, progress);
  }
  return PuzzleReply{.state = is_listed ? PuzzleState::kSolved : PuzzleState::kWrong,
                     .finding = plain_finding(position, move)};
}

Hint first_hint(const Puzzle& puzzle) {
  const Position& position = puzzle.position;
  const Move move = puzzle.solution[0];
  Hint hint{.position = position, .aim = Aim::kShape, .line = {move}};
  if (puzzle.kind == PuzzleKind::kForbidden) {
    hint.aim = Aim::kFindFoul;
    hint.tactic = {move, foul_figures(position, move)};
  } else {
    hint.tactic = tactic_of(position, move);
  }
  if (puzzle.kind == PuzzleKind::kDefence) hint.aim = Aim::kSave;
  if (puzzle.is_win()) {
    hint.aim = Aim::kWin;
    hint.line = puzzle.solution;
    hint.plan = plan_of(position, puzzle.solution);
  }
  choose_area(hint);
  return hint;
}

}  // namespace inarow::coach
