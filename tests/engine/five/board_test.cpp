#include <gtest/gtest.h>

#include "engine/eval/tables.hpp"
#include "support/positions.hpp"

namespace inarow::engine::five {
namespace {

/// Row 8 from column a; the pattern that Black would make along it at `*`.
Pattern pattern_in_row(Rule rule, std::string_view row) {
  std::vector<Stone> stones;
  for (int x = 0; x < std::ssize(row); ++x) {
    if (row[x] == 'X' || row[x] == 'O') stones.push_back({{x, 7}, kSides[row[x] == 'O']});
  }
  const Board board(Position::set_up(RuleSet::usual(rule), stones, Side::kBlack).value());
  return board.pattern(Side::kBlack, square_of({static_cast<int>(row.find('*')), 7}), 0);
}

TEST(LineTable, NamesTheShapesThatPlayersKnow) {
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "..XX*.."), Pattern::kWideOpenThree);
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "..X.X*.."), Pattern::kOpenThree);
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "OXX*.."), Pattern::kThree);
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "XX*.O"), Pattern::kDead);
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "X.XXX*O"), Pattern::kFour);
  EXPECT_LT(pattern_in_row(Rule::kStandard, "X.XXX*O"), Pattern::kFour);
  EXPECT_EQ(pattern_in_row(Rule::kFreestyle, "X.X*X.X"), Pattern::kOpenFour);
  EXPECT_EQ(pattern_in_row(Rule::kRenju, "X.X*X.X"), Pattern::kFoul);
  EXPECT_EQ(pattern_in_row(Rule::kCaro, "..XXX*.."), Pattern::kOpenFour);
  EXPECT_EQ(pattern_in_row(Rule::kCaro, "O.XXX*.."), Pattern::kFour);
}

/// A window of eleven cells around x = 0, as the rules library sees a board.
struct WindowView {
  std::array<Cell, 11> cells;
  [[nodiscard]] Cell at(Point point) const {
    return point.x < -5 || point.x > 5 ? Cell::kEdge : cells[point.x + 5];
  }
};

class EveryWindow : public testing::TestWithParam<Rule> {
 protected:
  /// Fills the cells from `offset` to `last` in every way.
  void fill(int offset, int last, int key) {
    if (offset == 0) return fill(1, last, key);
    if (offset > last) return check(key);
    for (const Side side : kSides) {
      window_.cells[offset + 5] = stone_of(side);
      fill(offset + 1, last, key + table_.stone_key(offset, side));
    }
    window_.cells[offset + 5] = Cell::kEmpty;
    fill(offset + 1, last, key);
  }

  void check(int key) {
    const RuleSet rules = RuleSet::usual(GetParam());
    ++windows_;
    for (const Side side : kSides) {
      const auto verdict = judge(rules, window_, run_through(window_, {}, {1, 0}, side), side);
      wrong_ += (table_.pattern(key, side) == Pattern::kFive) != (verdict == RunVerdict::kWins);
    }
  }

  const LineTable& table_ = LineTable::of(GetParam());
  WindowView window_{};
  int windows_ = 0;
  int wrong_ = 0;
};

TEST_P(EveryWindow, HoldsAFiveExactlyWhenTheRulesSaySo) {
  for (int before = 0; before <= table_.reach(); ++before) {
    for (int after = 0; after <= table_.reach(); ++after) {
      window_.cells.fill(Cell::kEdge);
      fill(-before, after, table_.empty_key(before, after));
    }
  }
  EXPECT_EQ(windows_, GetParam() == Rule::kFreestyle ? 14'641 : 132'496);
  EXPECT_EQ(wrong_, 0);
}
INSTANTIATE_TEST_SUITE_P(Rules, EveryWindow, testing::ValuesIn(kRules));

void expect_board_matches(const Board& board, const Position& position, const CodeValues& values) {
  const Board fresh(position, &values);
  ASSERT_EQ(board.hash(), fresh.hash());
  int value = 0;
  std::array<SquareList, 2> fours;
  for (const Point point : position.rules().points()) {
    const Square square = square_of(point);
    ASSERT_EQ(board.is_legal(square), position.is_legal(point));
    if (!board.is_empty(square)) continue;
    for (const Side side : kSides) {
      ASSERT_EQ(board.code(side, square), fresh.code(side, square));
      ASSERT_EQ(board.threat(side, square) == Threat::kFive,
                position.verdict_at(point, side) == RunVerdict::kWins);
      const CodeValue worth = values[index_of(side)][board.code(side, square)];
      value += side == board.mover() ? worth.as_mover : worth.as_opponent;
      if (board.threat(side, square) >= Threat::kFour) fours[index_of(side)].add(square);
    }
  }
  ASSERT_EQ(board.value_sum(), value);
  for (const Side side : kSides) {
    SquareList found;
    board.find_threats(side, Threat::kFour, found);
    ASSERT_TRUE(std::ranges::equal(found, fours[index_of(side)]));
    ASSERT_EQ(board.has_at_least(side, Threat::kFour), !found.empty());
  }
  SquareList empty;
  board.find_near(empty);
  board.find_far(empty);
  ASSERT_EQ(empty.size(), position.empty_count());
}

void expect_sharp_points_found(const Board& board) {
  SquareList expected;
  for (const Point point : board.rules().points()) {
    for (const Side side : kSides) {
      const Threat threat = board.threat(side, square_of(point));
      if (threat >= Threat::kOpenThreePlus && threat != Threat::kFour) {
        expected.add_once(square_of(point));
      }
    }
  }
  SquareList found;
  board.find_sharp(found);
  ASSERT_TRUE(std::ranges::equal(found, expected));
}

TEST(Board, RandomPlayAndUndoMatchTheRulesAndARebuild) {
  Random random(3);
  for (int game = 0; game < 15; ++game) {
    const int width = game < 5 ? 26 : random.between(5, 18);
    const auto rules =
        test::rules_of(kRules[game % 5], width, game < 2 ? 26 : random.between(3, 11));
    const auto values = eval::built_in_tables()->code_values(rules.rule());
    Position position(rules);
    Board board(position, values.get());
    for (int step = 1; step <= 160; ++step) {
      // Crowds the bottom right corner, where the padding is thinnest.
      const Point point{rules.width() - 1 - random.below(9), rules.height() - 1 - random.below(9)};
      if (position.play(point)) board.play(square_of(point));
      if (position.outcome().is_over() || (!position.moves().empty() && random.chance(0.15))) {
        position.undo();
        board.undo();
      }
      if (step % 20 == 0) {
        ASSERT_NO_FATAL_FAILURE(expect_board_matches(board, position, *values)) << game;
        ASSERT_NO_FATAL_FAILURE(expect_sharp_points_found(board)) << game;
      }
    }
  }
}

}  // namespace
}  // namespace inarow::engine::five
