#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "collection/entry.hpp"
#include "rules/symmetry.hpp"

namespace inarow::collection {

/// Both included.
struct Years {
  int first = 0;
  int last = 0;

  bool operator==(const Years&) const = default;
};
/// `2019`, `2010-2019`, `2010-` or `-2019`.
[[nodiscard]] std::optional<Years> parse_years(std::string_view text);

/// A name fits if it holds each of the words given, in any order, case and accents. No character
/// is special. What is empty admits every game.
struct Filter {
  /// With either colour.
  std::string player;
  std::string black;
  std::string white;
  std::string event;
  std::optional<Years> years;
  std::optional<GameEnd> end;
  /// A record that names no rule fits any.
  std::optional<Rule> rule;

  bool operator==(const Filter&) const = default;
};

struct Query {
  /// Of its rules only the board and the line length count.
  Position position = Position();
  Filter filter;
  /// Which of the games to list.
  int offset = 0;
  int limit = 20;
};

struct Score {
  int games = 0;
  int black_wins = 0;
  int draws = 0;
  int white_wins = 0;

  void add(GameEnd end);
  /// From 0 to 1, a draw counting half. Empty if no game has a result.
  [[nodiscard]] std::optional<double> share_of(Side side) const;
};

struct NextMove {
  /// On the board as it was asked about. Of moves that are alike there, the most played.
  Move move;
  Score score;
  /// The opening that this move completes, or null.
  const NamedOpening* opening = nullptr;
};

struct FoundGame {
  std::int64_t id = 0;
  /// In the game's own orientation.
  Entry entry;
  /// Takes it to the board that was asked about.
  Symmetry turn;
  /// How many of its moves lead to the position.
  int ply = 0;
  /// On the board that was asked about. Empty if the game ends there.
  std::optional<Move> next;
  /// Of a saved game, its id.
  std::string save;
};

struct Found {
  /// All the games that there are, on any board.
  int out_of = 0;
  Score score;
  /// The most played first.
  std::vector<NextMove> moves;
  /// The latest year first, and then the last added.
  std::vector<FoundGame> games;
};

}  // namespace inarow::collection
