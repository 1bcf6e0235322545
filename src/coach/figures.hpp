#pragma once

#include <optional>
#include <span>
#include <vector>

#include "opponents/scoring.hpp"
#include "rules/position.hpp"

// Reads shapes off the board. Shapes are named as in five in a row.
namespace inarow::coach {

/// One side's stones that form a shape along a line.
struct Figure {
  opponents::Shape shape = opponents::Shape::kNothing;
  Side side = Side::kBlack;
  /// From left to right, or upwards in a column. Two fours in one line are one kOpenFour.
  std::vector<Point> stones;

  bool operator==(const Figure&) const = default;
};

/// What one move does.
struct Tactic {
  Move move = kPass;
  /// Strongest first: its five, or its fours and open threes, or else its lesser shapes.
  std::vector<Figure> makes;
  /// The opponent's fours and open threes that it spoils.
  std::vector<Figure> blocks;
  opponents::Fork fork = opponents::Fork::kNone;
  /// The best shape, and the fork, that the opponent could have made on this point.
  opponents::Shape denies = opponents::Shape::kNothing;
  opponents::Fork prevents = opponents::Fork::kNone;
  /// Renju: it makes a four that Black could block only here, by this foul.
  std::optional<Point> trap;
  Foul trap_foul = Foul::kNone;
  /// It makes no four or open three, but threatens to win by fours.
  bool threatens_vcf = false;

  /// Whether the opponent must answer it.
  [[nodiscard]] bool attacks() const;
};

/// How the winner of a line gets there.
enum class Method {
  kFive,
  /// The first move is already the finish.
  kOneBlow,
  kFours,
  kFoursAndThrees,
  /// Some move on the way makes neither.
  kQuiet,
};

/// A proven win for the side that plays the line's first move.
struct Plan {
  Side side = Side::kBlack;
  /// Legal, and it ends with the winning stone.
  std::vector<Move> line;
  Method method = Method::kFive;
  Tactic first;
  /// The fork, open four or trap that cannot be answered; failing those, the five.
  Tactic finish;
  /// Where `finish` comes in the line, from 0.
  int finish_index = 0;
  /// Threats alone are proven to win, against other defences than the line's too.
  bool is_vct = false;

  /// The winner's moves in the line: 2 is a "win in two".
  [[nodiscard]] int moves() const { return static_cast<int>(line.size() + 1) / 2; }
};

/// The fours and open threes that `side` has on the board, or only in the four lines `through` a
/// point. Strongest first.
[[nodiscard]] std::vector<Figure> threats_of(const Position& position, Side side,
                                             std::optional<Point> through = {});
/// The shapes that make `point` forbidden to Black, as they would be with the stone on it.
[[nodiscard]] std::vector<Figure> foul_figures(const Position& position, Point point);
/// For a legal move of the side to move.
[[nodiscard]] Tactic tactic_of(const Position& position, Move move);
/// For a line that the side to move wins.
[[nodiscard]] Plan plan_of(const Position& position, std::span<const Move> line);

}  // namespace inarow::coach
