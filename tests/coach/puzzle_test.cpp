#include <gmock/gmock.h>

#include <set>

#include "coach/grading.hpp"
#include "coach/positions.hpp"
#include "coach/puzzle_book.hpp"
#include "engine/prove/prover.hpp"
#include "support/minimax.hpp"
#include "support/scratch_folder.hpp"
#include "text/study_text.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;

TEST(BuiltInPuzzles, AreManyDistinctAndOfEveryKindAndGrade) {
  const auto& puzzles = built_in_puzzles();
  EXPECT_GE(puzzles.size(), 1000);
  EXPECT_TRUE(std::ranges::is_sorted(puzzles, {}, &Puzzle::grade));
  for (const PuzzleKind kind : kPuzzleKinds)
    EXPECT_GE(PuzzleBook().tally({.kind = kind}).total, 50);
  for (const int grade : kGrades) EXPECT_GE(PuzzleBook().tally({.grade = grade}).total, 50);
  EXPECT_GE(PuzzleBook().lengths().back(), 10);
  std::set<std::string> ids;
  for (const Puzzle& puzzle : puzzles) EXPECT_TRUE(ids.insert(puzzle.id()).second);
  for (std::size_t i = 0; i < puzzles.size(); i += 50)
    EXPECT_EQ(grade_for(puzzles[i]), puzzles[i].grade);
}

TEST(BuiltInPuzzles, EachWinIsProvenAgain) {
  std::map<Rule, engine::prove::Prover> solvers;
  for (const Puzzle& puzzle : built_in_puzzles()) {
    if (!puzzle.is_win()) continue;
    const Position next = after_move(puzzle.position, puzzle.solution[0]);
    const auto proof = solvers[next.rules().rule()].solve(next, {.nodes = 1'000'000});
    EXPECT_EQ(proof.verdict, Verdict::kLoss) << write_puzzle(puzzle);
  }
}

// Making them has proven all; one in ten keeps this quick.
TEST(BuiltInPuzzles, EveryMoveButTheDefenceIsProvenToLose) {
  const PuzzleBook book;
  const auto defences = book.matching({.kind = PuzzleKind::kDefence});
  std::map<Rule, engine::prove::Prover> solvers;
  for (std::size_t i = 0; i < defences.size(); i += 10) {
    const Position& position = defences[i]->position;
    for (const Point point : position.legal_points()) {
      const auto proof = solvers[position.rules().rule()].solve(
          after_move(position, point), {.nodes = 20'000, .wants_line = false});
      ASSERT_EQ(proof.verdict == Verdict::kWin, point != defences[i]->solution[0])
          << write_puzzle(*defences[i]);
    }
  }
}

TEST(BuiltInPuzzles, HaveOneForbiddenPointWhereItIsSought) {
  const PuzzleBook book;
  for (const Puzzle* puzzle : book.matching({.kind = PuzzleKind::kForbidden})) {
    EXPECT_EQ(puzzle->position.forbidden_points(), puzzle->solution);
  }
}

TEST(Puzzle, CanBePlayedToTheEnd) {
  for (const int moves : {2, 3, 4}) {
    const Puzzle puzzle = PuzzleBook().next({.moves = moves}).value();
    Position position = puzzle.position;
    for (Move move = puzzle.solution[0]; !position.outcome().is_over();) {
      const PuzzleReply reply = answer_win(position, move).value();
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
    return answer_win(position, test::point_named({}, point), {.nodes = 500}).value();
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
  EXPECT_TRUE(puzzles_from(review, std::vector{2}).empty());
  const auto puzzles = puzzles_from(review, std::vector{1, 3});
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
        "gomoku 3x3 3 a1b1-- a2b2 black c1", "gomoku 3x3 3 a1b1c1 a2b2 black -",
        "gomoku 3x3 3 a1b1 a2b2 black c3 one 1", "gomoku 3x3 3 a1b1 a2b2 black c1 one 6",
        "gomoku 3x3 3 a1b1 a2b2 black c1 two 1", "gomoku 3x3 3 a1b1 a2b2 black c1 forbidden 1"}) {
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
  EXPECT_EQ(book.next()->grade, 1);
  for (int i = 0; i < 2; ++i) book.record(*book.next(), true);
  EXPECT_EQ(book.next()->grade, 2);
  EXPECT_FALSE(book.next({.rule = Rule::kCaro}));
}

TEST(PuzzleBook, NeitherSkipsNorFailuresShutOutNewPuzzles) {
  for (const bool skips : {true, false}) {
    PuzzleBook book;
    std::set<std::string> seen;
    for (int i = 0; i < 12; ++i) {
      const Puzzle puzzle = book.next().value();
      seen.insert(puzzle.id());
      skips ? book.skip(puzzle) : book.record(puzzle, false);
    }
    EXPECT_GE(seen.size(), skips ? 12 : 8);
    EXPECT_EQ(book.tally({.failed = true}).total, skips ? 0 : std::ssize(seen));
  }
}

TEST(PuzzleBook, KeepsProgressOnTheFirstPuzzlesThatWereBuiltIn) {
  const auto old =
      read_puzzle("renju 15x15 5 j9c7d7g7c6d6e6e5c4e4f4g4 b8i8e7f7h7i7b6g6f5d4h4g3 black c5c8c3");
  EXPECT_EQ(PuzzleBook::read("inarow-puzzle-book 1\nsolved " + old->id() + " 1")->tally().solved,
            1);
}

TEST(PuzzleBook, ReadsAndWritesVersionTwo) {
  const std::string text = test::read_text(INAROW_FIXTURES "/puzzles-v2.txt");
  const PuzzleBook book = PuzzleBook::read(text).value();
  EXPECT_EQ(book.write(), text);
  EXPECT_EQ(book.boards_done("block"), 2);
  PuzzleBook elsewhere;
  elsewhere.merge(book);
  EXPECT_EQ(elsewhere, book);
}

TEST(PuzzleBook, ReadsVersionOne) {
  const std::string text = test::read_text(INAROW_FIXTURES "/puzzles-v1.txt");
  const PuzzleBook book = PuzzleBook::read(text).value();
  EXPECT_EQ(PuzzleBook::read(book.write()).value(), book);
  const auto own = read_puzzle("gomoku 3x3 3 a1b1 a2b2 black c1").value();
  EXPECT_TRUE(book.is_own(own));
  EXPECT_EQ(book.next(), own);
  EXPECT_EQ(book.tally({.moves = 1}).failed, 1);
}

}  // namespace
}  // namespace inarow::coach
