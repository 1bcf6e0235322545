#include <gmock/gmock.h>

#include <set>

#include "coach/puzzle_book.hpp"
#include "engine/prove/prover.hpp"
#include "support/minimax.hpp"
#include "support/scratch_folder.hpp"
#include "text/study_text.hpp"

namespace inarow::coach {
namespace {

TEST(BuiltInPuzzles, AreManyDistinctAndEachIsProvenAgain) {
  const auto& puzzles = built_in_puzzles();
  EXPECT_GE(puzzles.size(), 300);
  EXPECT_EQ(puzzles.front().moves(), 2);
  EXPECT_TRUE(std::ranges::is_sorted(puzzles, {}, &Puzzle::moves));
  EXPECT_GE(PuzzleBook().tally({.rule = Rule::kRenju}).total, 100);
  EXPECT_GE(PuzzleBook().tally({.rule = Rule::kFreestyle}).total, 100);
  std::set<std::string> ids;
  std::map<Rule, engine::prove::Prover> solvers;
  for (const Puzzle& puzzle : puzzles) {
    SCOPED_TRACE(write_puzzle(puzzle));
    EXPECT_TRUE(ids.insert(puzzle.id()).second);
    Position next = puzzle.position;
    next.play_legal(puzzle.solution[0]);
    const auto proof = solvers[next.rules().rule()].solve(next, {.nodes = 1'000'000});
    EXPECT_EQ(proof.verdict, engine::Verdict::kLoss);
  }
}

TEST(Puzzle, CanBePlayedToTheEnd) {
  for (const int moves : {2, 3, 4}) {
    const Puzzle puzzle = PuzzleBook().next({.moves = moves}).value();
    Position position = puzzle.position;
    for (Move move = puzzle.solution[0]; !position.outcome().is_over();) {
      const PuzzleReply reply = answer_puzzle(position, move).value();
      position.play_legal(move);
      ASSERT_EQ(reply.state,
                position.outcome().winner ? PuzzleState::kSolved : PuzzleState::kGoesOn);
      if (reply.state == PuzzleState::kSolved) break;
      ASSERT_TRUE(position.play(reply.defence));
      move = reply.finding.line.at(1);
    }
    EXPECT_EQ(position.outcome().winner, puzzle.position.to_move());
  }
}

TEST(Puzzle, AcceptsEveryWinningMoveAndRefutesAWrongOne) {
  // Each side has an open three.
  const Position position = test::after({}, "h8c3i8d3j8e3");
  const auto answer = [&](std::string_view point) {
    return answer_puzzle(position, test::point_named({}, point), {.nodes = 500}).value();
  };
  EXPECT_EQ(answer("g8").state, PuzzleState::kGoesOn);
  EXPECT_EQ(answer("k8").state, PuzzleState::kGoesOn);
  EXPECT_EQ(answer("h8").state, PuzzleState::kRefused);
  const PuzzleReply wrong = answer("h9");
  EXPECT_EQ(wrong.state, PuzzleState::kWrong);
  EXPECT_EQ(text::describe(text::Language::kEnglish, wrong), "h9 ignores the open three c3-e3.");
  EXPECT_GE(wrong.finding.line.size(), 3);
}

TEST(Puzzle, ComesFromAWinThatThePlayerMissed) {
  const Review review = review_game(test::after(RuleSet::tictactoe(), "b2b1b3")).value();
  EXPECT_TRUE(puzzles_from(review, Side::kWhite).empty());
  const auto puzzles = puzzles_from(review, Side::kBlack);
  ASSERT_EQ(puzzles.size(), 1);
  EXPECT_EQ(read_puzzle(write_puzzle(puzzles[0])), puzzles[0]);
  PuzzleBook book;
  EXPECT_EQ(book.add(puzzles), 1);
  EXPECT_EQ(book.add(puzzles), 0);
  EXPECT_EQ(book.next(), puzzles[0]);
}

TEST(Puzzle, RefusesTextThatIsNoWin) {
  EXPECT_TRUE(read_puzzle("gomoku 3x3 3 a1b1 a2b2 black c1"));
  for (const auto* text :
       {"", "gomoku 3x3 3 a1b1 a2b2 black c3", "gomoku 3x3 3 a1b1 a1 black c1",
        "gomoku 3x3 9 a1b1 a2b2 black c1", "go 3x3 3 a1b1 a2b2 black c1",
        "gomoku 3x3 3 a1b1z9 a2b2 black c1", "gomoku 3x3 3 a1b1 a2b2 red c1",
        "gomoku 3x3 3 a1b1-- a2b2 black c1", "gomoku 3x3 3 a1b1c1 a2b2 black -"}) {
    EXPECT_FALSE(read_puzzle(text)) << text;
  }
}

TEST(PuzzleBook, BringsAFailedPuzzleBackAndGrowsHarder) {
  PuzzleBook book;
  const Puzzle failed = book.next().value();
  book.record(failed, false);
  for (int i = 0; i < 3; ++i) {
    EXPECT_NE(book.next(), failed);
    book.record(*book.next(), true);
  }
  EXPECT_EQ(book.next(), failed);
  EXPECT_EQ(book.tally().failed, 1);
  book.record(failed, true);
  EXPECT_EQ(book.tally().solved, 4);
  EXPECT_EQ(book.next()->moves(), 3);
  EXPECT_FALSE(book.next({.rule = Rule::kCaro}));
}

TEST(PuzzleBook, ReadsAndWritesVersionOne) {
  const std::string text = test::read_text(INAROW_FIXTURES "/puzzles-v1.txt");
  const PuzzleBook book = PuzzleBook::read(text).value();
  EXPECT_EQ(book.write(), text);
  const auto own = read_puzzle("gomoku 3x3 3 a1b1 a2b2 black c1").value();
  EXPECT_TRUE(book.is_own(own));
  EXPECT_EQ(book.next(), own);
  EXPECT_EQ(book.tally({.moves = 1}).failed, 1);
}

}  // namespace
}  // namespace inarow::coach
