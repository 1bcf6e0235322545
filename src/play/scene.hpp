#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/hint.hpp"
#include "rules/opening.hpp"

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
  /// A free point: a fifth move on offer, numbered from 1.
  kOffer,
  /// A free point: it cannot be offered, being like the offer of that number.
  kAlike,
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
  /// The points to which an opening rule holds the next click; empty if it does not.
  std::vector<Point> zone;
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
/// As far as their stones are on the board.
void mark_figures(Scene& scene, std::span<const coach::Figure> figures);
void mark_offers(Scene& scene, std::span<const Point> offers);
/// Adds the offers of an opening under way, and if a person `is_asked`, where a click may go.
void mark_opening(Scene& scene, const OpeningState& opening, bool is_asked);
/// Adds a move that is held back, and the stones with which the opponent's `answer` would win.
void mark_warning(Scene& scene, Point move, Point answer);
/// Adds the finding's shapes as far as they are on the board, and in its own position its move
/// and the better ones.
void mark_finding(Scene& scene, const coach::Finding& finding);

}  // namespace inarow::play
