#include <gmock/gmock.h>

#include <iostream>
#include <map>

#include "base/strings.hpp"
#include "casual_game.hpp"
#include "coach/answer.hpp"
#include "coach/hint.hpp"
#include "engine/prove/prover.hpp"
#include "engine/verdict.hpp"
#include "os/environment.hpp"
#include "support/chinese.hpp"
#include "support/minimax.hpp"
#include "text/study_text.hpp"

// Whatever the coach calls proven is put to a solver that has not seen the coach's work.
namespace inarow::coach {
namespace {

using engine::Verdict;

std::string in_english(const auto& found) {
  return text::describe(text::Language::kEnglish, found);
}

Position with_move(Position position, Move move) {
  EXPECT_TRUE(position.play_allowing_foul(move));
  return position;
}

/// Checks claims, and counts them by where they were made.
class Auditor {
 public:
  void check_finding(const std::string& source, const Finding& finding, const std::string& words) {
    if (finding.grade == Grade::kRefused) return;
    SCOPED_TRACE(source + " " + move_name(finding.position.rules(), finding.move) + ": " + words);
    const Verdict played = finding.played.verdict;
    check_position(source, finding.position, finding.best.verdict);
    check_move(source, finding.position, finding.move, played);
    for (const Move better : finding.better) {
      check_move(source, finding.position, better, finding.best.verdict);
    }
    check_plan(finding.position, finding.win);
    check_plan(with_move(finding.position, finding.move), finding.refutation);
    if (finding.proven) {
      EXPECT_TRUE(grade_follows_from_verdicts(finding));
    }
    // The words that claim a result, each with the verdict that it needs.
    const auto says = [&](std::string_view part) { return words.find(part) != std::string::npos; };
    EXPECT_TRUE(!(says(" holds") || says("only draws")) || played == Verdict::kDraw);
    EXPECT_TRUE(!says(" misses ") || played == Verdict::kDraw);
    EXPECT_TRUE(!(says(" allows ") || says(" loses to ")) || played == Verdict::kLoss);
    EXPECT_TRUE(!says(" wins:") || played == Verdict::kWin);
    EXPECT_TRUE(!says("every other move") || finding.best.verdict == Verdict::kLoss);
  }

  void check_retry(const Retry& retry) {
    check_finding("try again", retry.finding, in_english(retry));
    const Finding& finding = retry.finding;
    // In a lost game, a block is right although it loses too.
    if (!finding.proven || finding.refusal || finding.grade == Grade::kAlreadyLost) return;
    const bool is_worse = finding.played.verdict == Verdict::kLoss ||
                          (finding.played.verdict == Verdict::kDraw && finding.is_mistake());
    EXPECT_NE(finding.played.verdict, Verdict::kUnknown);
    EXPECT_TRUE(retry.accepted ? finding.played.verdict != Verdict::kLoss : is_worse);
  }

  void check_hint(const Hint& hint) {
    const Position& position = hint.position;
    check_position("hint", position, hint.standing.verdict);
    check_move("hint", position, hint.move(), hint.standing.verdict);
    if (hint.aim == Aim::kWin) check_plan(position, hint.plan);
    if (hint.aim != Aim::kPrevent) return;
    const Position turned =
        Position::set_up(position.rules(), position.stones(), opponent(position.to_move())).value();
    check_position("hint", turned, Verdict::kWin);
    check_plan(turned, hint.plan);
  }

  void check_answer(const PuzzleReply& reply) {
    check_finding("puzzle", reply.finding, in_english(reply));
    const bool accepted =
        reply.state == PuzzleState::kSolved || reply.state == PuzzleState::kGoesOn;
    EXPECT_EQ(accepted, reply.finding.played.verdict == Verdict::kWin);
  }

  /// For the side to move.
  void check_position(const std::string& source, const Position& position, Verdict claimed) {
    if (claimed == Verdict::kUnknown) return;
    const Verdict solved = solve(position);
    if (solved == Verdict::kUnknown) {
      ++unsettled_;
      return;
    }
    ++confirmed_[source];
    EXPECT_EQ(claimed, solved) << move_names(position.rules(), position.moves());
  }

  [[nodiscard]] const std::map<std::string, int>& confirmed() const { return confirmed_; }
  /// Claims that the solver could neither confirm nor refute within its nodes.
  [[nodiscard]] int unsettled() const { return unsettled_; }

 private:
  static bool grade_follows_from_verdicts(const Finding& finding) {
    const Verdict played = finding.played.verdict;
    switch (finding.grade) {
      case Grade::kWins: return played == Verdict::kWin;
      case Grade::kHolds: return played == Verdict::kDraw;
      case Grade::kMissesWin:
        return played == Verdict::kDraw && finding.best.verdict == Verdict::kWin;
      case Grade::kHastensLoss:
      case Grade::kLoses: return played == Verdict::kLoss;
      case Grade::kAlreadyLost: return finding.best.verdict == Verdict::kLoss;
      default: return false;
    }
  }

  static void check_plan(const Position& position, const std::optional<Plan>& plan) {
    if (!plan) return;
    EXPECT_EQ(test::replayed_verdict(position, plan->line), Verdict::kWin);
  }

  void check_move(const std::string& source, const Position& position, Move move, Verdict claimed) {
    check_position(source, with_move(position, move), engine::reversed(claimed));
  }

  Verdict solve(const Position& position) {
    constexpr int kFewPoints = 7;
    if (position.outcome().is_over()) return engine::final_verdict(position);
    if (position.empty_count() <= kFewPoints) return test::true_verdict(position);
    return solver_.solve(position, {.nodes = 2'000'000}).verdict;
  }

  engine::prove::Prover solver_;
  std::map<std::string, int> confirmed_;
  int unsettled_ = 0;
};

void audit_game(const Position& game, const Effort& effort, Random& random, Auditor& auditor) {
  const Review review = review_game(game, effort).value();
  std::vector<Finding> mistakes = review.missed_wins;
  mistakes.resize(std::min<std::size_t>(mistakes.size(), 2));
  for (const TurningPoint& point : review.turning_points) mistakes.push_back(point.finding);
  for (const Finding& mistake : mistakes) {
    const Position& position = mistake.position;
    auditor.check_finding("review", mistake, in_english(mistake));
    for (const Move move : {mistake.better.back(), test::casual_move(position, random),
                            test::casual_move(position, random)}) {
      auditor.check_retry(try_again(mistake, move, effort).value());
    }
    const Finding asked = judge_move(position, test::casual_move(position, random), effort).value();
    auditor.check_finding("why not", asked, in_english(asked));
    auditor.check_hint(find_hint(position, effort).value());
    if (const auto hint = find_hint(with_move(position, mistake.move), effort)) {
      auditor.check_hint(*hint);
    }
  }
  for (const Puzzle& puzzle : puzzles_from(review)) {
    for (const Move move : {puzzle.solution[0], test::casual_move(puzzle.position, random)}) {
      auditor.check_answer(answer_win(puzzle.position, move, effort).value());
    }
  }
}

/// INAROW_PROOF_GAMES=400 makes it a long run.
TEST(ProvenVerdicts, AgreeWithTheSolverOverSeededGames) {
  const int games = parse_number<int>(os::environment_variable("INAROW_PROOF_GAMES")).value_or(10);
  Auditor auditor;
  for (int seed = 0; seed < games; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    const Rule rule = kRules[seed % kRules.size()];
    // A small board has proven draws; a small effort leaves much unproven, which is the danger.
    const RuleSet rules = seed % 3 == 2
                              ? test::rules_of(rule, 4, random.between(3, 4), 3 + seed % 2)
                              : test::rules_of(rule, 15, 15);
    const Effort effort{.nodes = std::uint64_t{100} << random.below(5)};
    audit_game(test::casual_game(rules, 30, random), effort, random, auditor);
  }
  int confirmed = 0;
  for (const auto& [source, count] : auditor.confirmed()) {
    std::cout << source << ": " << count << " verdicts checked\n";
    confirmed += count;
  }
  std::cout << "not settled by the solver: " << auditor.unsettled() << '\n';
  EXPECT_EQ(auditor.confirmed().size(), 5);
  EXPECT_LE(auditor.unsettled(), confirmed / 100);
}

Retry retry_of(std::string_view game, int ply, std::string_view point, const Effort& effort) {
  Position position = test::after({}, game);
  Move played = kPass;
  for (; std::ssize(position.moves()) >= ply; position.undo()) played = position.moves().back();
  const Finding mistake = judge_move(position, played, {.nodes = 4000}).value();
  EXPECT_TRUE(mistake.is_mistake());
  EXPECT_EQ(mistake.best.verdict, Verdict::kWin);
  return try_again(mistake, test::point_named({}, point), effort).value();
}

TEST(ProvenVerdicts, ALosingMoveDoesNotBorrowTheProofOfTheBest) {
  constexpr std::string_view kGame = "h8 h9 i9 k11 g7 f6 j8 g8 c3 f7 d12 i10 m3 j11";
  const Retry hasty = retry_of(kGame, 9, "j5", {.nodes = 100});
  EXPECT_FALSE(hasty.finding.proven);
  EXPECT_THAT(in_english(hasty), testing::HasSubstr("j5 seems to hold"));
  EXPECT_THAT(text::describe(test::chinese(), hasty), testing::HasSubstr("看来守得住"));

  const Retry careful = retry_of(kGame, 9, "j5", {.nodes = 20'000});
  EXPECT_FALSE(careful.accepted);
  EXPECT_TRUE(careful.finding.proven);
  EXPECT_EQ(careful.finding.grade, Grade::kLoses);
}

TEST(ProvenVerdicts, AWinningMoveIsNotRefusedOnTheProofOfAnother) {
  constexpr std::string_view kGame = "h8 h9 i9 k11 g7 f6 j8 g8 f8";
  const Retry hasty = retry_of(kGame, 9, "h10", {.nodes = 100});
  EXPECT_FALSE(hasty.finding.proven);
  EXPECT_THAT(in_english(hasty), testing::HasSubstr("No forced win was found after h10"));

  const Retry careful = retry_of(kGame, 9, "h10", {.nodes = 20'000});
  EXPECT_TRUE(careful.accepted && careful.finding.proven);
  EXPECT_EQ(careful.finding.grade, Grade::kWins);
}

}  // namespace
}  // namespace inarow::coach
