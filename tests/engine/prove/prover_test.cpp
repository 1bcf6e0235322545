#include "engine/prove/prover.hpp"

#include <gtest/gtest.h>

#include "engine/exact/solver.hpp"
#include "engine/prove/verifier.hpp"
#include "support/minimax.hpp"

namespace inarow::engine::prove {
namespace {

using test::after;
using test::replayed_verdict;

/// The verifier alone, which the solver would back with the exact one on a small board.
Proof verify_alone(const Position& position, std::uint64_t nodes, Reach reach = Reach::kAny) {
  Engine engine;
  Verifier verifier(position, engine);
  verifier.reserve(1 << 18);
  return verifier.verify(position, {.nodes = nodes, .reach = reach}, {});
}

/// Whether the mover makes a line within `plies`, by trying every legal move of both sides.
bool wins_within(Position& position, int plies) {
  const Side mover = position.to_move();
  const auto points = position.legal_points();
  const auto wins = [&](Point point) {
    return position.verdict_at(point, mover) == RunVerdict::kWins;
  };
  if (std::ranges::any_of(points, wins)) return true;
  const auto loses_to_next = [&](Move defence) {
    position.play_legal(defence);
    const bool lost = !position.outcome().is_over() && wins_within(position, plies - 2);
    position.undo();
    return lost;
  };
  return plies >= 3 && std::ranges::any_of(points, [&](Point attack) {
           position.play_legal(attack);
           const bool won = !position.outcome().is_over() && loses_to_next(kPass) &&
                            std::ranges::all_of(position.legal_points(), loses_to_next);
           position.undo();
           return won;
         });
}

/// Has no five to make or block, so that the search has work to do.
Position calm_position(Rule rule, int size, int stones, Random& random) {
  while (true) {
    Position position =
        test::random_position(test::rules_of(rule, size, size), stones, size / 2, random);
    const auto makes_five = [&](Point point) {
      return std::ranges::any_of(kSides, [&](Side side) {
        return position.at(point) == Cell::kEmpty &&
               position.verdict_at(point, side) == RunVerdict::kWins;
      });
    };
    if (std::ranges::none_of(position.rules().points(), makes_five)) return position;
  }
}

class VerifierUnder : public testing::TestWithParam<Rule> {};
INSTANTIATE_TEST_SUITE_P(EveryRule, VerifierUnder, testing::ValuesIn(kRules));

TEST_P(VerifierUnder, AgreesWithAPlainSearchOnShortWins) {
  Random random(1);
  int wins = 0;
  for (int round = 0; round < 40; ++round) {
    Position position = calm_position(GetParam(), 7, random.between(24, 30), random);
    SCOPED_TRACE(move_names(position.rules(), position.moves()));
    const Proof proof = verify_alone(position, 20'000);
    const bool short_win = wins_within(position, 5);
    wins += short_win;
    EXPECT_TRUE(!short_win || proof.verdict == Verdict::kWin);
    EXPECT_TRUE(short_win || proof.verdict != Verdict::kWin || proof.plies > 5);
    EXPECT_EQ(replayed_verdict(position, proof.line), proof.verdict);
  }
  EXPECT_GE(wins, 3);
}

TEST_P(VerifierUnder, IsConfirmedByTheExactSolverOnLongWinsAndLosses) {
  Random random(2);
  int long_proofs = 0;
  for (int round = 0; round < 120; ++round) {
    const Position position = calm_position(GetParam(), 8, random.between(20, 36), random);
    SCOPED_TRACE(move_names(position.rules(), position.moves()));
    const Proof proof =
        verify_alone(position, 3000, round % 2 == 0 ? Reach::kAny : Reach::kThreats);
    if (proof.verdict == Verdict::kUnknown) continue;
    EXPECT_EQ(replayed_verdict(position, proof.line), proof.verdict);
    const Verdict truth = exact::solve(position, {.nodes = 20'000}).verdict;
    if (truth == Verdict::kUnknown) continue;
    EXPECT_EQ(proof.verdict, truth);
    long_proofs += proof.line.size() > 5;
  }
  EXPECT_GE(long_proofs, 5);
}

TEST(Prover, GivesTheMinimaxValueOfSmallPositions) {
  Random random(3);
  Prover solver;
  for (int round = 0; round < 100; ++round) {
    const Position position = test::random_endgame(random.pick(kRules), 7, random);
    const Proof proof = solver.solve(position, {.nodes = 200'000});
    EXPECT_EQ(proof.verdict, test::true_verdict(position));
    EXPECT_EQ(replayed_verdict(position, proof.line), proof.verdict);
  }
}

TEST(Prover, ProvesAWinByFoursAndThreesAndTheLossThatFollows) {
  Position position = after({}, "h11f7i10c8f10c10i8c9c7");
  Prover solver;
  const Proof win = solver.solve(position, {.nodes = 2'000'000});
  ASSERT_EQ(replayed_verdict(position, win.line), Verdict::kWin);
  position.play_legal(win.line[0]);
  const Proof loss = Prover().solve(position, {.nodes = 2'000'000});
  EXPECT_EQ(loss.verdict, Verdict::kLoss);
  EXPECT_EQ(replayed_verdict(position, loss.line), Verdict::kLoss);
}

/// The fewest moves in which the mover wins by fours, or 0, by the rules alone.
int shortest_by_fours(Position& position, int most) {
  const Side mover = position.to_move();
  const auto has_five = [&](Side side) {
    return std::ranges::any_of(position.rules().points(), [&](Point point) {
      return position.at(point) == Cell::kEmpty &&
             position.verdict_at(point, side) == RunVerdict::kWins;
    });
  };
  if (has_five(mover)) return 1;
  int shortest = 0;
  for (const Point four : most > 1 ? position.legal_points() : std::vector<Point>{}) {
    position.play_legal(four);
    int longest = has_five(mover) && !has_five(opponent(mover)) ? 2 : 0;
    for (const Point block : longest > 0 ? position.legal_points() : std::vector<Point>{}) {
      position.play_legal(block);
      const int rest = position.outcome().is_over() ? 0 : shortest_by_fours(position, most - 1);
      position.undo();
      longest = rest == 0 ? 0 : std::max(longest, rest + 1);
      if (longest == 0) break;
    }
    position.undo();
    if (longest > 0 && (shortest == 0 || longest < shortest)) shortest = longest;
  }
  return shortest;
}

TEST_P(VerifierUnder, FindsTheShortestWinByFoursThatAPlainSearchDoes) {
  constexpr int kMostMoves = 4;
  Random random(4);
  int wins = 0;
  for (int round = 0; round < 25; ++round) {
    Position position = calm_position(GetParam(), 7, random.between(18, 26), random);
    SCOPED_TRACE(move_names(position.rules(), position.moves()));
    const Proof proof = verify_alone(position, 100'000, Reach::kFours);
    const int moves = static_cast<int>(proof.line.size() + 1) / 2;
    EXPECT_EQ(moves <= kMostMoves ? moves : 0, shortest_by_fours(position, kMostMoves));
    EXPECT_EQ(proof.is_exhausted, moves == 0);
    wins += moves > 0;
  }
  EXPECT_GE(wins, 3);
}

/// A threat that makes no three has no defence set, so the search must find its own.
TEST(Prover, AWinByThreatsStandsAgainstEveryDefence) {
  Random random(5);
  int quiet_threats = 0;
  Prover prover;
  for (int round = 0; round < 30 && quiet_threats < 4; ++round) {
    const Position calm =
        calm_position(round % 2 == 0 ? Rule::kRenju : random.pick(kRules), 8, 14, random);
    const auto is_quiet_win = [&](Point point) {
      Position next = calm;
      next.play_legal(point);
      five::SquareList defences;
      return five::find_moves(five::Board(next), defences) == five::Pressure::kNone &&
             prover.solve(next, {.nodes = 2000,
                                 .goal = Goal::kLoss,
                                 .reach = Reach::kThreats,
                                 .wants_line = false})
                     .verdict == Verdict::kLoss;
    };
    const auto points = calm.legal_points();
    const auto threat = std::ranges::find_if(points, is_quiet_win);
    if (threat == points.end()) continue;
    ++quiet_threats;
    Position position = calm;
    position.play_legal(*threat);
    SCOPED_TRACE(move_names(position.rules(), position.moves()));
    for (const Point defence : position.legal_points()) {
      position.play_legal(defence);
      EXPECT_EQ(Engine().search(position, {.nodes = 50'000, .plays_out = false}).verdict,
                Verdict::kWin);
      position.undo();
    }
  }
  EXPECT_GE(quiet_threats, 3);
}

TEST(Prover, SaysHowFarAWinReaches) {
  const auto reach_of = [](std::string_view moves, int threads) {
    const Proof proof = Prover().solve(after({}, moves), {.nodes = 500'000, .threads = threads});
    EXPECT_EQ(proof.verdict, Verdict::kWin);
    return proof.reach;
  };
  EXPECT_EQ(reach_of("h8a1i8a3j8a5", 1), Reach::kFours);
  EXPECT_EQ(reach_of("f8a1g8o1h7a15h6o14", 1), Reach::kThreats);
  EXPECT_NE(reach_of("h11f7i10c8f10c10i8c9c7", 2), Reach::kFours);
  EXPECT_TRUE(
      Prover()
          .solve(after({}, "f8a1g8o1h7a15h6o14"), {.goal = Goal::kWin, .reach = Reach::kFours})
          .is_exhausted);
}

TEST(Prover, WinsByAFourThatBlackIsForbiddenToBlock) {
  constexpr std::string_view kMoves = "f8e11g8f10h7g9h6a1d12";
  const Position position = after(RuleSet::usual(Rule::kRenju), kMoves);
  ASSERT_EQ(position.foul_at(test::point_named(position.rules(), "h8")), Foul::kDoubleThree);
  const Proof proof = Prover().solve(position, {.nodes = 10'000});
  ASSERT_EQ(proof.line.size(), 3);
  EXPECT_EQ(move_name(position.rules(), proof.line[0]), "i7");
  EXPECT_EQ(move_name(position.rules(), proof.line[2]), "h8");
}

TEST(Prover, TheStubbornDefenceSpendsItsFours) {
  // Black has a double three to make; White has a closed three, worth one four.
  const Position position = after({}, "f8a1g8b1h7c1h6o15");
  const auto plies_against = [&](Defence defence) {
    return Prover().solve(position, {.nodes = 100'000, .defence = defence}).line.size();
  };
  EXPECT_EQ(plies_against(Defence::kSensible), 5);
  EXPECT_EQ(plies_against(Defence::kStubborn), 7);
}

TEST(Prover, ProvesWinsWithAnotherLineLengthOnALargeBoard) {
  const Position position = after(test::rules_of(Rule::kFreestyle, 12, 12, 4), "f6a1g6a12");
  const Proof proof = Prover().solve(position, {.nodes = 100'000});
  EXPECT_EQ(proof.verdict, Verdict::kWin);
  EXPECT_EQ(replayed_verdict(position, proof.line), Verdict::kWin);
}

TEST(Prover, SaysUnknownWhenStoppedOrOutOfNodes) {
  const Position position = after({}, "h8i9");
  std::stop_source source;
  source.request_stop();
  EXPECT_EQ(Prover().solve(position, {}, source.get_token()).verdict, Verdict::kUnknown);
  const Proof proof = Prover().solve(position, {.nodes = 500});
  EXPECT_EQ(proof.verdict, Verdict::kUnknown);
  EXPECT_TRUE(proof.line.empty());
}

}  // namespace
}  // namespace inarow::engine::prove
