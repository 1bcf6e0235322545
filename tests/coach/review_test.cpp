#include "coach/review.hpp"

#include <gmock/gmock.h>

#include <regex>

#include "casual_game.hpp"
#include "coach/examiner.hpp"
#include "records/sgf.hpp"
#include "sentence_check.hpp"
#include "support/chinese.hpp"
#include "support/minimax.hpp"
#include "text/study_text.hpp"

namespace inarow::coach {
namespace {

using engine::Verdict;
using test::after;
using testing::HasSubstr;
using testing::Not;

constexpr Effort kLightEffort{.nodes = 1000};
constexpr auto kEnglish = text::Language::kEnglish;
const auto kChinese = test::chinese();
/// White ignores Black's open three h8-j8, then blocks one end of the open four.
constexpr std::string_view kIgnoredThree = "h8i9i8h9j8a1k8g8l8";

Finding judged(const RuleSet& rules, std::string_view moves, std::string_view point) {
  return judge_move(after(rules, moves), test::point_named(rules, point), kLightEffort).value();
}

/// Where a shape that a sentence names may stand: around the move, and one move into each line.
std::vector<Position> positions_spoken_of(const Finding& finding) {
  std::vector<Position> positions{finding.position};
  const auto add = [&](Position position, const std::vector<Move>& line) {
    if (line.empty()) return;
    EXPECT_TRUE(position.play_allowing_foul(line[0]));
    positions.push_back(position);
  };
  add(finding.position, {finding.move});
  add(positions.back(), finding.line);
  add(finding.position, finding.better_line);
  return positions;
}

/// Returns how many shapes the sentence names.
int expect_true_to_the_board(const Finding& finding) {
  const std::string sentence = text::describe(kEnglish, finding);
  SCOPED_TRACE(move_names(finding.position.rules(), finding.position.moves()) + ": " + sentence);
  const auto positions = positions_spoken_of(finding);
  const auto check = test::check_sentence(sentence, positions);
  EXPECT_EQ(check.missing, "");
  if (finding.grade == Grade::kLoses && finding.proven && !finding.refusal) {
    EXPECT_EQ(test::replayed_verdict(positions[1], finding.line), Verdict::kWin);
  }
  if (finding.grade == Grade::kMissesWin) {
    EXPECT_EQ(test::replayed_verdict(finding.position, finding.better_line), Verdict::kWin);
  }
  for (const Move better : finding.better) {
    EXPECT_TRUE(better != finding.move && finding.position.is_legal(better));
  }
  static const std::regex english_word("[a-z]{3}");
  const std::string chinese = text::describe(kChinese, finding);
  EXPECT_FALSE(std::regex_search(chinese, english_word)) << chinese;
  return check.shapes;
}

TEST(SentenceCheck, NoticesAShapeThatIsNotThere) {
  const std::vector positions{after({}, "h8g8i8a1j8")};
  EXPECT_EQ(test::check_sentence("the closed three h8-j8", positions).missing, "");
  EXPECT_NE(test::check_sentence("the open three h8-j8", positions).missing, "");
  EXPECT_NE(test::check_sentence("a four at k8 (h8-k8)", positions).missing, "");
}

TEST(Review, EveryNamedShapeIsThereAndEveryProvenLineWins) {
  Random random(6);
  int shapes = 0;
  for (int round = 0; round < 30; ++round) {
    const Position game = test::casual_game(test::rules_of(kRules[round % 5], 11, 11), 40, random);
    const Review review = review_game(game, {.nodes = 300}).value();
    ASSERT_EQ(review.graph.size(), game.moves().size() + 1);
    ASSERT_LE(review.turning_points.size(), kMostTurningPoints);
    for (const Finding& missed : review.missed_wins) shapes += expect_true_to_the_board(missed);
    for (const TurningPoint& point : review.turning_points) {
      shapes += expect_true_to_the_board(point.finding);
      EXPECT_TRUE(point.finding.is_mistake());
      EXPECT_TRUE(!point.decisive || &point == &review.turning_points.front());
    }
    if (const auto winner = game.outcome().winner) {
      ASSERT_TRUE(review.turning_points.at(0).decisive);
      EXPECT_NE(review.turning_points[0].finding.position.to_move(), winner);
    }
  }
  EXPECT_GE(shapes, 70);
}

TEST(Tactic, BlocksJustTheThreatsThatLeaveTheBoard) {
  Random random(8);
  int blocks = 0;
  for (int round = 0; round < 20; ++round) {
    Position position(test::rules_of(kRules[round % 5], 9, 9, 4 + round % 3));
    while (!position.outcome().is_over()) {
      const Move move = test::casual_move(position, random);
      const Side other = opponent(position.to_move());
      const Tactic tactic = tactic_of(position, move);
      auto gone = threats_of(position, other);
      position.play_legal(move);
      for (const Figure& left : threats_of(position, other)) std::erase(gone, left);
      EXPECT_TRUE(tactic.blocks == gone || position.outcome().winner);
      blocks += std::ssize(tactic.blocks);
    }
  }
  EXPECT_GE(blocks, 30);
}

TEST(Review, FindsTheForkInTicTacToe) {
  const Review review = review_game(after(RuleSet::tictactoe(), "a1b2c3a3c1b1c2")).value();
  ASSERT_EQ(review.turning_points.size(), 1);
  const auto& [finding, decisive] = review.turning_points[0];
  EXPECT_TRUE(decisive && finding.proven);
  EXPECT_EQ(finding.ply(), 4);
  EXPECT_EQ(text::describe(kEnglish, finding),
            "a3 allows X a fork at c1 (a1-c1 and c1-c3); an edge (a2, b1, b3 or c2) would have "
            "drawn.");
}

TEST(Review, IsExactInTicTacToe) {
  Random random(7);
  for (int round = 0; round < 30; ++round) {
    Position game(RuleSet::tictactoe());
    std::vector<int> mistakes;
    int last_losing_move = 0;
    while (!game.outcome().is_over()) {
      const Move move = random.pick(game.legal_points());
      const Verdict before = game.moves().empty() ? Verdict::kDraw : test::true_verdict(game);
      const Verdict played = game.moves().empty() ? Verdict::kDraw : test::true_verdict(game, move);
      game.play_legal(move);
      if (played == before) continue;
      mistakes.push_back(static_cast<int>(game.moves().size()));
      last_losing_move = played == Verdict::kLoss ? mistakes.back() : 0;
    }
    SCOPED_TRACE(move_names(game.rules(), game.moves()));
    const Review review = review_game(game).value();
    EXPECT_EQ(review.turning_points.size(), std::min<int>(mistakes.size(), kMostTurningPoints));
    for (const auto& [finding, decisive] : review.turning_points) {
      EXPECT_THAT(mistakes, testing::Contains(finding.ply()));
      EXPECT_EQ(decisive, finding.ply() == last_losing_move);
      EXPECT_TRUE(finding.proven);
      EXPECT_EQ(test::true_verdict(finding.position, finding.better.at(0)),
                test::true_verdict(finding.position));
    }
  }
}

TEST(Review, BlamesTheIgnoredThreeAndNotTheHopelessBlock) {
  const Review review = review_game(after({}, kIgnoredThree), kLightEffort).value();
  const auto& [finding, decisive] = review.turning_points.at(0);
  EXPECT_TRUE(decisive && finding.proven);
  EXPECT_THAT(text::describe(kEnglish, finding), HasSubstr("a1 ignores the open three h8-j8; "));
  EXPECT_THAT(text::describe(kChinese, finding), HasSubstr("a1 漏防了活三 h8-j8；"));
  for (const TurningPoint& point : review.turning_points) EXPECT_LE(point.finding.ply(), 6);
}

TEST(Review, ShowsAPlainBlunderInAGameThatWasLostInTheory) {
  // After either block of h8-j8, Black still wins by threats.
  const Review review =
      review_game(after({}, "h8a1i8a15g6o1e6o15j8o3k8g8l8"), {.nodes = 500}).value();
  const auto blunder =
      std::ranges::find(review.turning_points, Grade::kHastensLoss,
                        [](const TurningPoint& point) { return point.finding.grade; });
  ASSERT_NE(blunder, review.turning_points.end());
  EXPECT_THAT(
      text::describe(kEnglish, blunder->finding),
      testing::AllOf(HasSubstr("o3 ignores the open three h8-j8"), HasSubstr("held out longer")));
}

TEST(Review, PutsThePlayersOwnMistakesFirst) {
  const Position game = after(RuleSet::tictactoe(), "b2b1b3a1c3c1");
  for (const Side player : kSides) {
    const Review review = review_game(game, kLightEffort, {}, {}, player).value();
    EXPECT_EQ(review.turning_points.at(0).finding.position.to_move(), player);
    EXPECT_THAT(text::summary(kEnglish, review), HasSubstr("X had no defence after move 5"));
  }
}

TEST(Review, RecommendsNoMoveThatTheSolverRefutesAsQuickly) {
  const RuleSet renju = RuleSet::usual(Rule::kRenju);
  const Position position = after(renju, "g7g9f8e9f9f10h8g10g11e10h10");
  const Finding finding =
      judge_move(position, test::point_named(renju, "h11"), {.nodes = 5000}).value();
  ASSERT_EQ(finding.grade, Grade::kLoses);
  EXPECT_EQ(move_names(renju, finding.better), "e8");
}

TEST(Review, ASlipSaysWhatItGaveUp) {
  const auto told = [](text::Language language, std::string_view move, std::string_view reply,
                       std::string_view better) {
    const auto line = [](std::string_view name) {
      return std::vector{test::point_named({}, name)};
    };
    const Choices choices{{{Verdict::kUnknown, 0.74}, line(better)}, line(better)};
    return text::describe(language, compose_finding(after({}, "h8e5i8f5"), line(move)[0], choices,
                                                    {{Verdict::kUnknown, 0.84}, line(reply)}));
  };
  EXPECT_THAT(told(kEnglish, "a1", "j8", "j8"), HasSubstr("a1 leaves the key point j8 to White."));
  EXPECT_THAT(told(kEnglish, "a1", "g5", "j8"),
              HasSubstr("gives up the initiative: j8 would have made an open three"));
  EXPECT_THAT(told(kEnglish, "a1", "o1", "j8"), HasSubstr("a1 passes up a threat"));
  EXPECT_THAT(told(kEnglish, "j8", "k8", "h9"), HasSubstr("j8 uses up an open three too early"));
  EXPECT_THAT(told(kChinese, "a1", "o1", "k8"), HasSubstr("本可下在 k8 形成跳三"));
}

TEST(Review, BlamesNobodyInAGameLostFromTheStart) {
  const auto rules = test::rules_of(Rule::kFreestyle, 4, 4, 3);
  const Review review = review_game(after(rules, "b2a1c2a2d2")).value();
  EXPECT_TRUE(review.turning_points.empty());
  EXPECT_THAT(text::summary(kEnglish, review), HasSubstr("decided before the first move"));
}

TEST(Review, ExplainsAFoulThatLostTheGame) {
  Position game = after(RuleSet::usual(Rule::kRenju), "f8a1g8a3h7a5h6a7");
  ASSERT_TRUE(game.play_allowing_foul(test::point_named(game.rules(), "h8")));
  const auto [finding, decisive] = review_game(game, kLightEffort)->turning_points.at(0);
  EXPECT_TRUE(decisive);
  EXPECT_THAT(text::describe(kEnglish, finding),
              HasSubstr("h8 is forbidden for Black, as it makes a double three (f8-h8 and h6-h8)"));
}

TEST(Review, ReportsRisingProgressAndCanBeCancelled) {
  const Position game = after({}, kIgnoredThree);
  std::vector<double> shares;
  EXPECT_TRUE(review_game(game, kLightEffort, {}, [&](double done) { shares.push_back(done); }));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.back(), 1);
  std::stop_source source;
  EXPECT_FALSE(review_game(game, {.time = Milliseconds(600'000)}, source.get_token(),
                           [&](double) { source.request_stop(); }));
}

TEST(Review, SaysWhichMovesItHadNoTimeFor) {
  const Position game = after({}, kIgnoredThree);
  const Review hurried = review_game(game, {.time = Milliseconds(0)}).value();
  EXPECT_TRUE(hurried.turning_points.empty());
  EXPECT_EQ(hurried.skipped_moves, game.moves().size());
  EXPECT_TRUE(hurried.short_of_time);
  EXPECT_THAT(text::summary(kEnglish, hurried), HasSubstr("Time ran short"));
  EXPECT_THAT(text::summary(kChinese, hurried), HasSubstr("时间不够"));
  EXPECT_THAT(text::win_rate_graph(kEnglish, hurried, 40, 3)[3], HasSubstr("│?"));
  EXPECT_THAT(records::write_sgf(text::annotated(kEnglish, hurried, records::Record::of(game))),
              Not(HasSubstr("about 50%")));

  const Review calm = review_game(game, {.time = Milliseconds(3'600'000), .nodes = 1000}).value();
  EXPECT_FALSE(calm.short_of_time);
  EXPECT_THAT(text::summary(kEnglish, calm), Not(HasSubstr("Time")));
}

TEST(Review, ExportsVariationsWithoutChangingTheGame) {
  for (const std::string_view moves : {"a1b2c3a3", "a1b2c3a3c1b1c2", "b2b1a1c3c1a3"}) {
    const Position game = after(RuleSet::tictactoe(), moves);
    const Review review = review_game(game).value();
    const auto record = text::annotated(kChinese, review, records::Record::of(game));
    const std::string sgf = records::write_sgf(record);
    EXPECT_THAT(sgf, HasSubstr(text::describe(kChinese, review.turning_points.at(0).finding)));
    EXPECT_EQ(records::read_game(sgf)->position, game);
    EXPECT_GT(record.node_count(), game.moves().size() + 1);
    for (records::NodeId node = 0; node < record.node_count(); ++node) {
      EXPECT_TRUE(records::replay(record, node));
    }
    EXPECT_EQ(records::write_sgf(text::annotated(kChinese, review, record)), sgf);
  }
}

TEST(Review, ReplacesAnEarlierReviewsNotesAndKeepsAPersons) {
  const Position game = after({}, kIgnoredThree);
  records::Record plain = records::Record::of(game);
  const records::NodeId blunder = plain.main_line()[5];
  plain.add_comment(blunder, "My phone rang.\n\nReally.");
  plain.add_property(blunder, "TR", "hh");
  plain.add_node(plain.parent(blunder), records::Turn{Side::kWhite, {0, 0}});
  const Review first = review_game(game, {.nodes = 200}).value();
  const Review second = review_game(game, kLightEffort).value();
  const auto reopened = [](const records::Record& record) {
    return records::read_game(records::write_sgf(record))->record;
  };
  EXPECT_EQ(records::write_sgf(text::annotated(kEnglish, second,
                                               reopened(text::annotated(kChinese, first, plain)))),
            records::write_sgf(text::annotated(kEnglish, second, reopened(plain))));
}

TEST(Review, TheGraphFitsAnyWidth) {
  Review review{after({}, "h8"), std::vector<Evaluation>(150, {Verdict::kUnknown, 1})};
  for (const int columns : {20, 78, 200}) {
    const auto rows = text::win_rate_graph(kEnglish, review, columns, 5, true);
    ASSERT_EQ(rows.size(), 8);
    EXPECT_THAT(rows[1], testing::StartsWith("100% |####"));
    for (const std::string& row : rows) EXPECT_LE(row.size(), columns);
  }
}

TEST(TryAgain, AcceptsExactlyTheMovesThatHoldAndHidesThem) {
  const Finding mistake = judged(RuleSet::tictactoe(), "a1b2c3", "a3");
  for (const Point point : mistake.position.legal_points()) {
    const Retry retry = try_again(mistake, point).value();
    EXPECT_EQ(retry.accepted, test::true_verdict(mistake.position, point) == Verdict::kDraw);
    EXPECT_THAT(text::describe(kEnglish, retry), Not(HasSubstr("edge")));
  }
  EXPECT_FALSE(try_again(mistake, {1, 1})->accepted);
}

TEST(TryAgain, AfterAMissedWinAcceptsOnlyAWin) {
  const Finding mistake = judged(RuleSet::tictactoe(), "b2b1", "b3");
  ASSERT_EQ(mistake.grade, Grade::kMissesWin);
  for (const Point point : mistake.position.legal_points()) {
    EXPECT_EQ(try_again(mistake, point)->accepted, point != mistake.move);
  }
}

TEST(WhyNotHere, AnswersForEveryPoint) {
  Random random(8);
  const Position position = test::casual_game(test::rules_of(Rule::kRenju, 9, 9), 14, random);
  for (const Point point : position.rules().points()) {
    const Finding finding = judge_move(position, point, {.nodes = 50}).value();
    EXPECT_EQ(finding.grade == Grade::kRefused, !position.is_legal(point));
    EXPECT_THAT(text::describe(kEnglish, finding), HasSubstr(move_name(position.rules(), point)));
    if (finding.grade != Grade::kRefused) expect_true_to_the_board(finding);
  }
}

TEST(WhyNotHere, NamesTheShapesOfAForbiddenPointAndOfATrap) {
  const auto renju = RuleSet::usual(Rule::kRenju);
  EXPECT_EQ(text::describe(kEnglish, judged(renju, "d8a1e8a3f8a5h8a7i8a9", "g8")),
            "g8 is forbidden for Black, as it makes an overline (d8-i8).");
  EXPECT_EQ(text::describe(kEnglish, judged(renju, "d8a1f8a3h8a5j8a7", "g8")),
            "g8 is forbidden for Black, as it makes a double four (d8-f8-g8-h8-j8).");
  EXPECT_EQ(text::describe(kEnglish, judged(renju, "f8e11g8f10h7g9h6a1d12", "i7")),
            "i7 wins: White has a four at i7 that Black cannot block, h8 being a forbidden double "
            "three.");
}

}  // namespace
}  // namespace inarow::coach
