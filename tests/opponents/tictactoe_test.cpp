#include "opponents/tictactoe.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/positions.hpp"

namespace inarow::opponents {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

constexpr RuleSet kNoughts = RuleSet::tictactoe();

int board_number(const Position& position) {
  int number = 0;
  for (int i = 0; i < 9; ++i) number = 3 * number + static_cast<int>(position.at({i % 3, i / 3}));
  return number;
}

/// Games won by the first player, won by the second, and drawn.
using Results = std::array<int, 3>;

/// Follows every move that `moves_in` offers, and counts how the games end.
class TreeWalk {
 public:
  using Moves = std::function<std::vector<Move>(const Position&)>;
  explicit TreeWalk(Moves moves_in) : moves_in_(std::move(moves_in)) {}

  Results from(const Position& position) {
    if (const auto seen = seen_.find(board_number(position)); seen != seen_.end()) {
      return seen->second;
    }
    Results results{};
    if (const Outcome& outcome = position.outcome(); outcome.is_over()) {
      results[outcome.winner ? index_of(*outcome.winner) : 2] = 1;
    } else {
      for (const Move move : moves_in_(position)) {
        Position next = position;
        EXPECT_TRUE(move != kPass && next.play(move));
        EXPECT_EQ(next.stone_count(), position.stone_count() + 1);
        const Results below = from(next);
        for (int i = 0; i < 3; ++i) results[i] += below[i];
      }
    }
    return seen_[board_number(position)] = results;
  }
  [[nodiscard]] std::size_t positions() const { return seen_.size(); }

 private:
  Moves moves_in_;
  std::map<int, Results> seen_;
};

std::vector<Move> level_moves(const Position& position, int level) {
  std::vector<Move> moves;
  for (const Choice& choice : tictactoe_choices(position, level)) {
    EXPECT_NE(choice.idea, Idea::kNone);
    moves.push_back(choice.move);
  }
  EXPECT_FALSE(moves.empty());
  return moves;
}

std::vector<std::string> level_cells(std::string_view moves, int level, Idea idea) {
  std::vector<std::string> names;
  for (const Choice& choice : tictactoe_choices(test::after(kNoughts, moves), level)) {
    EXPECT_EQ(choice.idea, idea) << moves;
    names.push_back(move_name(kNoughts, choice.move));
  }
  return names;
}

/// Plies to the end when the winner hurries and the loser delays; negative if the mover loses.
int plies_to_result(Position& position, std::map<int, int>& known) {
  const auto [entry, is_new] = known.try_emplace(board_number(position));
  if (!is_new || position.outcome().is_over()) return entry->second;
  std::vector<int> results;
  for (const Move move : position.legal_points()) {
    position.play_legal(move);
    const int reply = plies_to_result(position, known);
    results.push_back(position.outcome().winner ? 1 : -reply + (reply < 0) - (reply > 0));
    position.undo();
  }
  const auto merit = [](int plies) { return plies == 0 ? 0.0 : 1.0 / plies; };
  return entry->second = std::ranges::max(results, {}, merit);
}

TEST(TicTacToe, HasTheKnownNumbersOfGamesAndPositions) {
  TreeWalk walk(&Position::legal_points);
  const Results results = walk.from(Position(kNoughts));
  EXPECT_THAT(results, ElementsAre(131'184, 77'904, 46'080));
  EXPECT_EQ(results[0] + results[1] + results[2], 255'168);
  EXPECT_EQ(walk.positions(), 5'478U);
}

TEST(TicTacToe, EveryLevelMarksOneFreeCellAndOnlyTheFifthCannotBeBeaten) {
  for (int level = 1; level <= 5; ++level) {
    for (const Side computer : kSides) {
      TreeWalk walk([&](const Position& position) {
        return position.to_move() == computer ? level_moves(position, level)
                                              : position.legal_points();
      });
      const int losses = walk.from(Position(kNoughts))[index_of(opponent(computer))];
      // Level 4's forcing play from the centre leaves no time for a fork.
      const bool unbeaten = level == 5 || (level == 4 && computer == Side::kBlack);
      EXPECT_EQ(losses == 0, unbeaten) << "level " << level << ", side " << index_of(computer);
    }
  }
}

TEST(TicTacToe, EachLevelAddsOneIdea) {
  constexpr std::string_view kBothThreaten = "a1 a3 b1 b3";
  EXPECT_THAT(level_cells(kBothThreaten, 1, Idea::kRandom), testing::SizeIs(5));
  EXPECT_THAT(level_cells(kBothThreaten, 2, Idea::kBlock), ElementsAre("c3"));
  EXPECT_THAT(level_cells(kBothThreaten, 3, Idea::kComplete), ElementsAre("c1"));
  EXPECT_THAT(level_cells("a1 b2 b1", 3, Idea::kBlock), ElementsAre("c1"));
  EXPECT_THAT(level_cells("a1", 3, Idea::kRandom), testing::SizeIs(8));
  EXPECT_THAT(level_cells("", 4, Idea::kCentre), ElementsAre("b2"));
  EXPECT_THAT(level_cells("a1", 4, Idea::kCentre), ElementsAre("b2"));
  EXPECT_THAT(level_cells("b2", 4, Idea::kCorner), UnorderedElementsAre("a1", "a3", "c1", "c3"));
  EXPECT_THAT(level_cells("a1 a2", 4, Idea::kBuildTwo), ElementsAre("b2"));
  EXPECT_THAT(level_cells("a1 b2 c3", 4, Idea::kBuildTwo), UnorderedElementsAre("a3", "c1"));
  EXPECT_THAT(level_cells("a1 b2 c3", 5, Idea::kPreventFork),
              UnorderedElementsAre("a2", "b1", "b3", "c2"));
  EXPECT_THAT(level_cells("a1 b2 c3 a3 c1 b1", 5, Idea::kComplete), ElementsAre("c2"));
}

TEST(TicTacToe, TheThreeForkFamiliesBeatLevelFourWhateverItChooses) {
  const auto is_edge = [](Point cell) { return (cell.x + cell.y) % 2 == 1; };
  int openings = 0;
  for (const Point first : kNoughts.points()) {
    for (const Point second : kNoughts.points()) {
      const Point gap = first - second;
      const int apart = gap.x * gap.x + gap.y * gap.y;
      const bool opposite_corners = apart == 8;
      const bool edge_and_far_corner = apart == 5;
      const bool adjacent_edges = apart == 2 && is_edge(first);
      if (!opposite_corners && !edge_and_far_corner && !adjacent_edges) continue;
      ++openings;
      TreeWalk walk([&](const Position& position) -> std::vector<Move> {
        if (position.stone_count() == 0) return {first};
        if (position.stone_count() == 2) return {second};
        return level_moves(position, position.to_move() == Side::kBlack ? 5 : 4);
      });
      EXPECT_THAT(walk.from(Position(kNoughts)), ElementsAre(testing::Gt(0), 0, 0));
    }
  }
  EXPECT_EQ(openings, 4 + 16 + 8);
}

TEST(TicTacToe, LevelFiveTakesEveryForcedWinByTheShortestWay) {
  int wins = 0;
  std::map<int, int> known;
  TreeWalk walk([&](Position position) {
    const int plies = plies_to_result(position, known);
    wins += plies > 0;
    for (const Move move : plies > 0 ? level_moves(position, 5) : std::vector<Move>{}) {
      position.play_legal(move);
      EXPECT_EQ(plies_to_result(position, known), 1 - plies);
      position.undo();
    }
    return position.legal_points();
  });
  walk.from(Position(kNoughts));
  EXPECT_GT(wins, 2'000);
}

TEST(TicTacToe, LevelFiveVariesAmongTheMovesThatLeaveMostWaysToGoWrong) {
  // Seven of the eight replies to a corner lose, but only four to the centre or an edge.
  EXPECT_THAT(level_cells("", 5, Idea::kSetTrap), UnorderedElementsAre("a1", "a3", "c1", "c3"));
  engine::Engine engine;
  std::set<Move> played;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    played.insert(choose_move(engine, Position(kNoughts), {5, seed}).move);
  }
  EXPECT_EQ(played.size(), 4U);
}

}  // namespace
}  // namespace inarow::opponents
