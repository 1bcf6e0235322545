#include "coach/lessons.hpp"

#include <gmock/gmock.h>

#include "coach/answer.hpp"
#include "coach/positions.hpp"
#include "engine/prove/prover.hpp"
#include "rules/notation.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;
using opponents::Shape;

class LessonBoards : public testing::TestWithParam<int> {
 protected:
  /// For the opponent, after the move.
  Verdict verdict_after(const Position& position, Point point, std::uint64_t nodes) {
    return solver_.solve(after_move(position, point), {.nodes = nodes, .wants_line = false})
        .verdict;
  }

  bool is_right(const Puzzle& board, Point point) {
    const Position& position = board.position;
    if (board.kind == PuzzleKind::kForbidden) return position.foul_at(point) != Foul::kNone;
    if (!position.is_legal(point)) return false;
    if (board.kind == PuzzleKind::kWinInOne) return after_move(position, point).outcome().is_over();
    if (board.kind == PuzzleKind::kDefence)
      return verdict_after(position, point, 5000) != Verdict::kWin;
    const auto makes = [&](Shape shape) {
      return std::ranges::count(opponents::score_point(position, point).lines, shape,
                                &opponents::LineScore::makes);
    };
    if (board.kind == PuzzleKind::kMakeFour)
      return makes(Shape::kFour) + makes(Shape::kOpenFour) > 0;
    return makes(Shape::kOpenThree) >= (board.kind == PuzzleKind::kMakeDoubleThree ? 2 : 1);
  }

  void check_single_move(const Puzzle& board) {
    std::vector<Point> right = board.position.rules().points();
    std::erase_if(right, [&](Point point) { return !is_right(board, point); });
    EXPECT_THAT(board.solution, testing::UnorderedElementsAreArray(right))
        << move_names(board.position.rules(), right);
    for (const Point point : right) {
      EXPECT_EQ(answer_puzzle(board, board.position, point)->state, PuzzleState::kSolved);
    }
    for (const Point point : board.position.legal_points()) {
      if (std::ranges::count(right, point) > 0) continue;
      const PuzzleReply reply = answer_puzzle(board, board.position, point).value();
      EXPECT_EQ(reply.state, PuzzleState::kWrong);
      if (board.kind != PuzzleKind::kDefence) continue;
      EXPECT_TRUE(reply.finding.refutation);
      break;
    }
  }

  void check_win(const Puzzle& board) {
    EXPECT_EQ(verdict_after(board.position, board.solution[0], 50'000), Verdict::kLoss);
    for (const Point point : board.position.legal_points()) {
      if (verdict_after(board.position, point, 200) != Verdict::kLoss) continue;
      EXPECT_EQ(answer_puzzle(board, board.position, point)->state, PuzzleState::kGoesOn)
          << move_name(board.position.rules(), point);
    }
  }

 private:
  engine::prove::Prover solver_;
};

TEST_P(LessonBoards, TakeJustTheAnswersThatTheSolverAndTheRulesFind) {
  for (const Puzzle& board : all_lessons()[GetParam()].boards) {
    SCOPED_TRACE(write_puzzle(board));
    board.moves() > 1 ? check_win(board) : check_single_move(board);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, LessonBoards,
                         testing::Range(0, static_cast<int>(all_lessons().size())));

TEST(Lessons, AreFoundByIdOrNumber) {
  EXPECT_GE(all_lessons().size(), 12);
  EXPECT_EQ(lesson_named("fork"), 3);
  EXPECT_EQ(lesson_named("4"), 3);
  for (const char* name : {"", "0", "99", "forks"}) EXPECT_FALSE(lesson_named(name)) << name;
}

}  // namespace
}  // namespace inarow::coach
