#include <gmock/gmock.h>

#include "engine/config.hpp"
#include "engine/search/correction.hpp"
#include "engine/search/move_picker.hpp"

namespace inarow::engine::search {
namespace {

TEST(MovePicker, GivesEachMoveOnceAndTheBestFirst) {
  const Config config = Config::strongest();
  five::Board board(Position(), config.tables->code_values(Rule::kFreestyle).get());
  eval::Evaluator evaluator(board, *config.tables, config.network.get(), kMaxPly);
  Random random(3);
  int widest_gap = 0;
  for (int stones = 0; stones < 16; ++stones) {
    five::SquareList moves;
    board.find_near(moves);
    evaluator.start();
    MovePicker picker(board, five::Pressure::kNone, moves, evaluator, {}, 0, config.tuning);
    std::vector<int> squares;
    std::vector<int> gaps;
    for (auto pick = picker.next(); pick.move != five::kNoSquare; pick = picker.next()) {
      squares.push_back(pick.move);
      gaps.push_back(pick.gap);
    }
    EXPECT_THAT(squares, testing::UnorderedElementsAreArray(moves.begin(), moves.end()));
    EXPECT_TRUE(std::ranges::is_sorted(gaps));
    EXPECT_EQ(gaps.front(), 0);
    widest_gap = std::max(widest_gap, gaps.back());
    board.play(moves[random.below(moves.size())]);
  }
  EXPECT_GT(widest_gap, 5 * eval::kPolicyScale);
}

TEST(MovePicker, AShapesHistoryLastsUntilAStoneChangesTheShape) {
  const Config config = Config::strongest();
  const Tuning shapes_only{.history_weight = 0, .shape_weight = 1000};
  const auto board_after = [](Point last) {
    five::Board board{Position()};
    for (const Point point : {Point{7, 7}, {8, 8}, {8, 7}, last})
      board.play(five::square_of(point));
    return board;
  };
  const five::Square move = five::square_of({6, 7});
  const auto memory = std::make_unique<MoveMemory>();
  memory->reward(board_after({0, 0}), move, -MoveMemory::kHistoryLimit / 2);
  const auto gap_after = [&](Point last) {
    const five::Board board = board_after(last);
    eval::Evaluator evaluator(board, *config.tables, nullptr, 0);
    five::SquareList moves;
    const five::Pressure pressure = five::find_moves(board, moves);
    MovePicker picker(board, pressure, moves, evaluator, *memory, 0, shapes_only);
    auto pick = picker.next();
    while (pick.move != move && pick.move != five::kNoSquare) pick = picker.next();
    return pick.gap;
  };
  EXPECT_GT(gap_after({14, 0}), 700);
  EXPECT_LT(gap_after({6, 6}), 300);
}

TEST(CorrectionHistory, FollowsSurprisesWithinItsLimitAndCarriesOverToTheSameLastMove) {
  const auto keys_after = [](Point first, Point second) {
    five::Board board{Position()};
    board.play(five::square_of(first));
    board.play(five::square_of(second));
    return CorrectionHistory::keys_of(board, scramble(five::square_of(first)));
  };
  CorrectionHistory history;
  const auto keys = keys_after({7, 7}, {8, 8});
  for (int i = 0; i < 1000; ++i) history.learn(keys, loss_at(5), 50 * kPly);
  EXPECT_EQ(history.sum(keys), -4 * CorrectionHistory::kLimit);
  EXPECT_EQ(history.sum(keys_after({6, 7}, {8, 8})), -CorrectionHistory::kLimit);
  EXPECT_EQ(history.sum(keys_after({8, 8}, {7, 7})), 0);
}

}  // namespace
}  // namespace inarow::engine::search
