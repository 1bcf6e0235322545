#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/effort.hpp"
#include "coach/figures.hpp"
#include "engine/analysis.hpp"

namespace inarow::coach {

/// What a position, or a move, is worth to one side.
struct Evaluation {
  /// Anything but kUnknown was proven, by the verifier or by an exhaustive search.
  engine::Verdict verdict = engine::Verdict::kUnknown;
  /// From 0 to 1, with a draw as a half. An estimate unless there is a verdict.
  double win_rate = 0.5;
};

enum class Grade {
  /// It wins by force.
  kWins,
  /// Nothing much better was found. Proven only as a draw.
  kHolds,
  /// It gives away much of the win rate, by estimate.
  kSlips,
  /// There was a forced win, and none was found after this move. Proven only if it draws.
  kMissesWin,
  /// It loses by force, and the position was not known to be lost.
  kLoses,
  /// The position was lost already, but only this move's ignoring a threat ends it at once.
  kHastensLoss,
  /// Every move loses, so this one is not to blame.
  kAlreadyLost,
  /// The point is forbidden, taken or off the board, or the game is over.
  kRefused,
};

/// What a slip gives up.
enum class Concession {
  kUnclear,
  /// The opponent's answer takes the better move's point.
  kKeyPoint,
  /// The move does not attack, and the opponent's answer does.
  kInitiative,
  /// The better move attacks, and this one does not.
  kThreat,
  /// The move attacks, where the better one keeps that in hand.
  kSpentThreat,
};

/// How a fifth move came to be played, where Black offered several and White kept one.
struct Offers {
  std::vector<Point> points;
  /// White is judged for keeping the move. Otherwise Black is, for offering it.
  bool blames_choice = false;
};

/// All that the coach has to say about one move.
struct Finding {
  /// Before the move.
  Position position{};
  Move move = kPass;
  Grade grade = Grade::kHolds;
  /// For side(): with the best move, and with this one.
  Evaluation best;
  Evaluation played;
  /// What the grade says of this very move rests on a proof, not on an estimate. What is said of
  /// the better moves is proven if `best` has a verdict.
  bool proven = false;

  /// Set with kRefused, and when a forbidden move was played in a game.
  std::optional<MoveError> refusal;
  /// Set for a fifth move that was offered. The better move is then another offer if White is
  /// judged, and one that was not offered if Black is. With kRefused, the move is no such one.
  std::optional<Offers> offers;
  Tactic tactic;
  /// The opponent's four or open three that it leaves standing, and that the refutation uses.
  std::optional<Figure> ignored;

  /// What follows the move, from the opponent's reply on. Empty if the move ends the game.
  std::vector<Move> line;
  /// What that reply does.
  Tactic reply;
  /// The opponent's proven win after the move; its line is `line`.
  std::optional<Plan> refutation;

  /// Better moves, the best first. Empty unless this one is a mistake.
  /// A verdict in `best` holds for each of them.
  std::vector<Move> better;
  /// From better[0] on, and what that move does.
  std::vector<Move> better_line;
  Tactic better_tactic;
  /// The mover's proven win: by this move with kWins, else by better[0].
  std::optional<Plan> win;
  /// With kSlips.
  Concession concession = Concession::kUnclear;

  /// Who is judged.
  [[nodiscard]] Side side() const {
    return offers && offers->blames_choice ? Side::kWhite : position.to_move();
  }
  /// The shapes that make the move forbidden.
  [[nodiscard]] std::vector<Figure> fouls() const;
  /// From 1, among the moves of `position` and this one.
  [[nodiscard]] int ply() const { return static_cast<int>(position.moves().size()) + 1; }
  /// Whether a slip is more than a slack move.
  [[nodiscard]] bool is_grave() const { return best.win_rate - played.win_rate >= 0.3; }
  [[nodiscard]] bool is_mistake() const {
    return grade == Grade::kSlips || grade == Grade::kMissesWin || grade == Grade::kLoses ||
           grade == Grade::kHastensLoss;
  }
};

/// "Why not here?": judges any point for the side to move. Empty if it was stopped.
[[nodiscard]] std::optional<Finding> judge_move(const Position& position, Move move,
                                                const Effort& effort = {},
                                                const std::stop_token& stop = {},
                                                const Progress& progress = {});

struct Retry {
  /// Where a win was missed, any move that wins; after a losing move, any not found to lose.
  /// It is a proven verdict only if the finding is proven.
  bool accepted = false;
  /// It may name better moves, which text::describe(Retry) leaves out.
  Finding finding;
};

/// "Try again": judges another move in the position of a mistake, never contradicting what the
/// review said of it. Empty if it was stopped.
[[nodiscard]] std::optional<Retry> try_again(const Finding& mistake, Move move,
                                             const Effort& effort = {},
                                             const std::stop_token& stop = {},
                                             const Progress& progress = {});

/// The stones that the finding's sentence names, for a front end to mark. Some belong to
/// positions further down its lines.
[[nodiscard]] std::vector<Figure> figures_of(const Finding& finding);

}  // namespace inarow::coach
