#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "rules/foul.hpp"
#include "rules/rule_set.hpp"

namespace inarow {

enum class Refusal { kGameOver, kOffBoard, kOccupied, kForbidden };

struct MoveError {
  Refusal refusal;
  /// Set with kForbidden.
  Foul foul = Foul::kNone;

  bool operator==(const MoveError&) const = default;
};

enum class Ending { kOngoing, kLine, kFoul, kFullBoard, kTwoPasses };

/// How the game stands on the board. Resignation and clocks belong to `play`.
struct Outcome {
  Ending ending = Ending::kOngoing;
  /// Empty while the game goes on, and in a draw.
  std::optional<Side> winner;
  /// The winning run, end to end, with kLine.
  std::vector<Point> line;
  /// What Black played, with kFoul.
  Foul foul = Foul::kNone;

  [[nodiscard]] bool is_over() const { return ending != Ending::kOngoing; }
  [[nodiscard]] bool is_draw() const { return is_over() && !winner; }
  bool operator==(const Outcome&) const = default;
};

struct Stone {
  Point point;
  Side side;

  bool operator==(const Stone&) const = default;
};

/// A forbidden move that White answered instead of claiming the win.
struct UnclaimedFoul {
  /// Its place in Position::moves(), from 0.
  std::size_t index;
  Foul foul;

  bool operator==(const UnclaimedFoul&) const = default;
};

/// A board, the side to move and the moves that led here: the authority on legality and results.
/// A plain value; copy it to hand it to another thread.
class Position {
 public:
  explicit Position(const RuleSet& rules = {}) : rules_(rules) {}

  /// A position with no history. Counts need not balance, and a line already there ends the game.
  [[nodiscard]] static Result<Position, MoveError> set_up(const RuleSet& rules,
                                                          const std::vector<Stone>& stones,
                                                          Side to_move);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }
  /// The moves since the set-up, passes included.
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] const std::vector<UnclaimedFoul>& unclaimed_fouls() const { return unclaimed_; }
  [[nodiscard]] int stone_count() const { return stone_count_; }
  [[nodiscard]] int empty_count() const { return rules_.area() - stone_count_; }
  [[nodiscard]] Cell at(Point point) const {
    return rules_.contains(point) ? cells_[rules_.index_of(point)] : Cell::kEdge;
  }
  [[nodiscard]] std::vector<Stone> stones() const;

  /// Why the side to move may not play `move`, if there is a reason. A pass is always allowed.
  [[nodiscard]] std::optional<MoveError> refusal(Move move) const;
  [[nodiscard]] bool is_legal(Move move) const { return !refusal(move); }
  /// Empty in an unfinished game only when every free point is forbidden: Black must then pass.
  [[nodiscard]] std::vector<Point> legal_points() const;
  /// Why Black may not take this point, whoever is to move. kNone unless it is free, under renju.
  [[nodiscard]] Foul foul_at(Point point) const;
  [[nodiscard]] std::vector<Point> forbidden_points() const;
  /// What a stone of `side` on `point` makes, or has made: kWins if any line wins, else kOverline
  /// or kBlocked if a long enough line does not count, else kTooShort.
  [[nodiscard]] RunVerdict verdict_at(Point point, Side side) const;

  /// Plays a legal move, or changes nothing.
  [[nodiscard]] Result<void, MoveError> play(Move move);
  /// As `play`, but a forbidden move is played and loses, as under a referee or in a record.
  /// A reply to it is played too: White has then not claimed the foul, and the game goes on.
  [[nodiscard]] Result<void, MoveError> play_allowing_foul(Move move);
  /// For a move known to be legal, such as one of legal_points().
  void play_legal(Move move);
  /// Takes back the last of moves(), of which there must be one. Taking back the reply to a
  /// forbidden move gives the position that the foul had ended.
  void undo();

  bool operator==(const Position&) const = default;

 private:
  [[nodiscard]] Result<void, MoveError> play_past_foul(Move move);
  void apply(Move move, Foul foul);
  [[nodiscard]] Outcome outcome_through(Point point, Side side) const;

  RuleSet rules_;
  std::array<Cell, kMaxPoints> cells_{};
  Side to_move_ = Side::kBlack;
  int stone_count_ = 0;
  std::vector<Move> moves_;
  std::vector<UnclaimedFoul> unclaimed_;
  Outcome outcome_;
};

}  // namespace inarow
