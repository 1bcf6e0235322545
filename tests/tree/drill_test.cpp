#include "tree/drill.hpp"

#include <set>

#include "tree/trees.hpp"

namespace inarow::tree {
namespace {

using Stage = DrillState::Stage;

/// Black answers each of three second moves on the point below it; b15 is known to be bad.
constexpr std::string_view kRepertoire =
    "(;;B[hh](;W[aa](;B[ab])(;B[ba]BM[1]))(;W[ca];C[mind];B[cb])(;W[ea];B[eb])(;W[ga]))";

Point last_move(const Drill& drill) { return drill.cursor().position().moves().back(); }

TEST(Drill, GoesThroughEveryLineThatAsksSomething) {
  Tree tree = tree_in(kRepertoire);
  Drill drill(tree, Cursor(tree), Side::kBlack, 1);
  std::set<Point> met;
  for (int line = 0; line < 3; ++line, drill.next_line()) {
    drill.answer(at("h8"));
    met.insert(last_move(drill));
    drill.answer(last_move(drill) + Point{0, 1});
    EXPECT_EQ(drill.state().stage, Stage::kLineDone);
  }
  EXPECT_EQ(met, (std::set{at("a15"), at("c15"), at("e15")}));
  EXPECT_EQ(drill.state().right, 6);
  EXPECT_FALSE(tree.has_changes());
}

TEST(Drill, AMissComesBackUntilItIsAnsweredTwiceEvenInALaterDrill) {
  Tree tree = tree_in(kRepertoire);
  Cursor start(tree);
  walk(start, {"h8", "a15"});
  Drill first(tree, start, Side::kBlack, 1);
  first.answer(at("b15"));
  first.answer(at("o1"));
  EXPECT_EQ(first.state().stage, Stage::kMissed);
  EXPECT_EQ(first.state().missed, 1);
  first.answer(at("a14"));
  EXPECT_EQ(first.state().right, 0);

  for (const std::uint64_t seed : {1, 2, 3}) {
    Tree saved = tree_in(write_sgf(tree.record()));
    EXPECT_EQ(Drill(saved, Cursor(saved), Side::kWhite, seed).state().due, 0);
    Drill later(saved, Cursor(saved), Side::kBlack, seed);
    int repeats = 0;
    for (int line = 0; line < 6; ++line, later.next_line()) {
      later.answer(at("h8"));
      if (later.state().repeats) {
        EXPECT_EQ(last_move(later), at("a15"));
        ++repeats;
      }
      later.answer(last_move(later) + Point{0, 1});
    }
    EXPECT_GE(repeats, 1);
    EXPECT_EQ(later.state().due, 0);
    EXPECT_THAT(write_sgf(saved.record()), testing::Not(testing::HasSubstr(kDueKey)));
  }
}

TEST(Drill, ARepeatBeginsAfterThePlayersOwnChoice) {
  Tree tree = tree_in("(;(;B[hh];W[aa];B[ab])(;B[ii];W[ca]IDUE[2];B[cb]))");
  const Drill drill(tree, Cursor(tree), Side::kBlack, 1);
  EXPECT_EQ(moves_of(drill.cursor()), "i7 c15");
}

}  // namespace
}  // namespace inarow::tree
