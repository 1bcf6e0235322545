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
