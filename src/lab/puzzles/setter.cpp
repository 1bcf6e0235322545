#include "lab/puzzles/setter.hpp"

#include <algorithm>

#include "coach/answer.hpp"
#include "coach/grading.hpp"
#include "coach/positions.hpp"

namespace inarow::puzzles {
namespace {

using coach::Puzzle;
using coach::PuzzleKind;
using engine::Verdict;
using engine::prove::Goal;
using engine::prove::Reach;

constexpr std::uint64_t kShortProofNodes = 3000;
/// Spent in vain on refuting a defence before it is taken to hold.
constexpr std::uint64_t kRefutingNodes = 300'000;
/// A puzzle's win must be there to be lost: were the opponent to move, they would have this much.
constexpr double kLeastCounterplay = 0.4;
constexpr double kLeastRateAfterDefence = 0.25;

Puzzle graded(const Position& position, Point answer, PuzzleKind kind) {
  Puzzle puzzle{position, {answer}, kind};
  puzzle.grade = grade_for(puzzle);
  return puzzle;
}

std::optional<Puzzle> win_in_one(const Position& position) {
  std::vector<Point> wins = position.legal_points();
  std::erase_if(wins, [&](Point point) {
    return position.verdict_at(point, position.to_move()) != RunVerdict::kWins;
  });
  if (wins.size() != 1) return std::nullopt;
  return graded(position, wins[0], PuzzleKind::kWinInOne);
}

std::optional<Puzzle> forbidden_point(const Position& position) {
  const auto points = position.forbidden_points();
  if (position.to_move() != Side::kBlack || points.size() != 1) return std::nullopt;
  return graded(position, points[0], PuzzleKind::kForbidden);
}

/// Solves it as a player would, and keeps it if that takes just as many moves.
std::optional<Puzzle> play_through(const Puzzle& win) {
  std::vector<Move> line;
  Position position = win.position;
  for (Move move = win.solution[0]; line.size() < win.solution.size();) {
    const coach::PuzzleReply reply = coach::answer_win(position, move).value();
    line.push_back(move);
    if (reply.state == coach::PuzzleState::kSolved && line.size() == win.solution.size()) {
      return coach::winning_puzzle(win.position, line);
    }
    if (reply.state != coach::PuzzleState::kGoesOn) break;
    line.push_back(reply.defence);
    if (std::ssize(line) / 2 + reply.moves_left != win.moves()) break;
    position.play_legal(move);
    position.play_legal(reply.defence);
    move = reply.finding.line[1];
  }
  return std::nullopt;
}

}  // namespace

std::optional<Puzzle> Setter::set(const Position& position, std::optional<PuzzleKind> kind,
                                  const Wanted& wanted) {
  std::optional<Puzzle> puzzle;
  if (kind == PuzzleKind::kWinInOne) {
    puzzle = win_in_one(position);
  } else if (kind == PuzzleKind::kForbidden) {
    puzzle = forbidden_point(position);
  } else if (kind == PuzzleKind::kDefence) {
    puzzle = defence(position, wanted);
  } else if (kind != PuzzleKind::kWinByFoul || position.to_move() == Side::kWhite) {
    const bool by_fours = kind == PuzzleKind::kWinByFours || kind == PuzzleKind::kWinByFoul;
    puzzle = win(position, by_fours ? Reach::kFours : Reach::kThreats, wanted);
  }
  return puzzle && wanted(*puzzle) ? puzzle : std::nullopt;
}

/// Only a win whose line is as long as any defence can make it, so that "win in N" is true.
std::optional<Puzzle> Setter::win(const Position& position, Reach reach, const Wanted& wanted) {
  const auto proof = solver_.solve(position, {.nodes = kShortProofNodes,
                                              .goal = Goal::kWin,
                                              .defence = engine::prove::Defence::kStubborn,
                                              .reach = reach});
  if (proof.verdict != Verdict::kWin || proof.plies != std::ssize(proof.line) || proof.plies == 1 ||
      proof.plies >= 2 * kLongestWin) {
    return std::nullopt;
  }
  const Puzzle found = coach::winning_puzzle(position, proof.line);
  if (!wanted(found) || !is_worth_setting(found)) return std::nullopt;
  return play_through(found);
}

/// Leaves out a forced first move, a win that almost any move keeps, and a foul that is not needed.
bool Setter::is_worth_setting(const Puzzle& win) {
  const Position& position = win.position;
  const coach::Plan plan = coach::plan_of(position, win.solution);
  if (plan.method == coach::Method::kQuiet) return false;
  if (!plan.first.blocks.empty() && plan.first.blocks[0].shape >= opponents::Shape::kFour) {
    return false;
  }
  if (win.kind == PuzzleKind::kWinByFoul) return !wins_without_fouls(position);
  const Position turned = coach::after_pass(position);
  return engine_.search(turned, {.nodes = kShortProofNodes}).lines.front().win_rate >=
         kLeastCounterplay;
}

bool Setter::wins_without_fouls(const Position& position) {
  const RuleSet& rules = position.rules();
  const auto freestyle = RuleSet::make(Rule::kFreestyle, rules.width(), rules.height(), rules.k());
  const auto same = Position::set_up(*freestyle, position.stones(), position.to_move());
  const engine::prove::Request request{.nodes = kRefutingNodes, .reach = Reach::kFours};
  return foulless_solver_.solve(*same, request).verdict == Verdict::kWin;
}

/// Every other move has a short refutation, which can be shown to whoever plays it.
std::optional<Puzzle> Setter::defence(const Position& position, const Wanted& wanted) {
  const auto is_won = [&](const Position& next, std::uint64_t nodes, Reach reach) {
    const engine::prove::Request request{
        .nodes = nodes, .goal = Goal::kWin, .reach = reach, .wants_line = false};
    return solver_.solve(next, request).verdict == Verdict::kWin;
  };
  if (!is_won(coach::after_pass(position), kShortProofNodes, Reach::kFours)) return std::nullopt;
  // The likeliest defences come first, so that a second one soon ends the search.
  std::vector<std::pair<int, Point>> ranked;
  for (const Point point : position.legal_points()) {
    ranked.emplace_back(-opponents::score_point(position, point).total, point);
  }
  std::ranges::sort(ranked);
  std::optional<Point> answer;
  for (const auto& [score, point] : ranked) {
    if (is_won(coach::after_move(position, point), kShortProofNodes, Reach::kThreats)) continue;
    if (answer) return std::nullopt;
    answer = point;
  }
  if (!answer) return std::nullopt;
  const Puzzle puzzle = graded(position, *answer, PuzzleKind::kDefence);
  const Position next = coach::after_move(position, *answer);
  if (!wanted(puzzle) || next.outcome().is_over()) return std::nullopt;
  const engine::Line best = engine_.search(next, {.nodes = 10 * kShortProofNodes}).lines.front();
  const bool is_open =
      best.verdict == Verdict::kUnknown && 1 - best.win_rate >= kLeastRateAfterDefence;
  return is_open && !is_won(next, kRefutingNodes, Reach::kAny) ? std::optional(puzzle)
                                                               : std::nullopt;
}

}  // namespace inarow::puzzles
