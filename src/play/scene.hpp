#pragma once

#include <optional>
#include <vector>

#include "coach/hint.hpp"

// What a board shows, in a game and in every kind of study.
namespace inarow::play {

enum class MarkKind {
  /// A stone of a shape that the words name.
  kFigure,
  /// A free point: the mistake, or a forbidden point that was asked about.
  kMistake,
  /// A free point: a better move, the hint's move, or a move that was asked about and is good.
  kGood,
  /// A free point: one of the analysis's best moves, numbered from 1.
  kCandidate,
  /// A free point: a move that the coach is judging, or that makes no difference.
  kAsked,
  /// Every point, free or not, of the box in which a hint says to look.
  kArea,
  /// A stone that was not played in the game but in a line, numbered from 1.
  kLineMove,
  /// A free point: it loses within that many of the opponent's moves.
  kLoses,
  /// A free point: no forced loss has been found after it.
  kUnrefuted,
};

struct Mark {
  Point point;
  MarkKind kind = MarkKind::kFigure;
  int number = 0;

  bool operator==(const Mark&) const = default;
};

struct Scene {
  Position position{};
  /// Black's forbidden points, whoever is to move.
  std::vector<Point> forbidden;
  /// A point may have several.
  std::vector<Mark> marks;
};

/// A hint as far as it has been told. Show it through text::describe, which keeps the rest back.
struct Hint {
  coach::Hint found;
  coach::HintStep step = coach::HintStep::kIdea;

  /// Tells the next step, if there is one.
  void advance();
};

/// A line of play to step through.
struct Walk {
  Position start{};
  /// Legal, but that the last may be a foul.
  std::vector<Move> line;
  /// How many of the line's moves are on the board.
  int step = 0;

  [[nodiscard]] int length() const { return static_cast<int>(line.size()); }
  [[nodiscard]] Position position() const;
};

/// The finding's move and what follows it, with up to `step` moves shown. A move that may not be
/// played has no line.
[[nodiscard]] Walk walk_of(const coach::Finding& finding, int step = 0);

[[nodiscard]] Scene scene_of(const Position& position, const std::optional<Hint>& hint = {});
[[nodiscard]] Scene scene_of(const Walk& walk);
/// Adds the finding's shapes as far as they are on the board, and in its own position its move
/// and the better ones.
void mark_finding(Scene& scene, const coach::Finding& finding);

}  // namespace inarow::play
