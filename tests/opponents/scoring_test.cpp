#include "opponents/scoring.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/chinese.hpp"
#include "support/positions.hpp"
#include "text/level_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::opponents {
namespace {

/// What Black makes at `*` in a row that runs from edge to edge.
Shape row_shape(std::string_view row, Rule rule = Rule::kFreestyle, int k = 5) {
  std::vector<Stone> stones;
  for (int x = 0; x < std::ssize(row); ++x) {
    if (row[x] == 'X') stones.push_back({{x, 1}, Side::kBlack});
    if (row[x] == 'O') stones.push_back({{x, 1}, Side::kWhite});
  }
  const RuleSet rules = test::rules_of(rule, static_cast<int>(row.size()), 3, k);
  const Point star{static_cast<int>(row.find('*')), 1};
  return shape_at(Position::set_up(rules, stones, Side::kBlack).value(), star, Side::kBlack, 0);
}

Position with_black_on(Rule rule, const std::vector<std::string_view>& names, Side to_move) {
  std::vector<Stone> stones;
  stones.reserve(names.size());
  for (const auto name : names) stones.push_back({test::point_named({}, name), Side::kBlack});
  return Position::set_up(RuleSet::usual(rule), stones, to_move).value();
}

/// The shapes straight from their definitions, by trying stones in one row.
struct PlainRow {
  RuleSet rules;
  std::vector<Cell> cells;
  int stone;

  [[nodiscard]] Cell at(Point point) const {
    return rules.contains(point) ? cells[point.x] : Cell::kEdge;
  }
  [[nodiscard]] bool is_five() const {
    const Run run = run_through(*this, {stone, 0}, {1, 0}, Side::kBlack);
    return judge(rules, *this, run, Side::kBlack) == RunVerdict::kWins;
  }
  bool some_stone(Cell colour, const std::function<bool()>& test) {
    for (int x = 0; x < rules.width(); ++x) {
      if (cells[x] != Cell::kEmpty || std::abs(x - stone) > rules.k()) continue;
      cells[x] = colour;
      const bool found = test();
      cells[x] = Cell::kEmpty;
      if (found) return true;
    }
    return false;
  }
  /// Whether `more` stones make a five, of which the last cannot be stopped if `open`.
  bool grows(int more, bool open) {
    if (more == 0) return is_five();
    if (more > 1 || !open) return some_stone(Cell::kBlack, [&] { return grows(more - 1, open); });
    return grows(1, false) && !some_stone(Cell::kWhite, [&] { return !grows(1, false); });
  }
  Shape shape() {
    using enum Shape;
    if (is_five()) return kFive;
    if (grows(1, false)) return grows(1, true) ? kOpenFour : kFour;
    if (grows(2, false)) return grows(2, true) ? kOpenThree : kThree;
    if (grows(3, false)) return grows(3, true) ? kOpenTwo : kTwo;
    return kNothing;
  }
};

TEST(Scoring, NamesTheUsualShapes) {
  EXPECT_EQ(row_shape("....*...."), Shape::kNothing);
  EXPECT_EQ(row_shape("OX*....."), Shape::kTwo);
  EXPECT_EQ(row_shape("..X.*..."), Shape::kOpenTwo);
  EXPECT_EQ(row_shape("O.XX*.O"), Shape::kThree);
  EXPECT_EQ(row_shape("O.XX*.."), Shape::kOpenThree);
  EXPECT_EQ(row_shape(".XX.*."), Shape::kOpenThree);
  EXPECT_EQ(row_shape(".XX.*X."), Shape::kFour);
  EXPECT_EQ(row_shape(".XXX*."), Shape::kOpenFour);
  EXPECT_EQ(row_shape("OXXX*O"), Shape::kNothing);
  EXPECT_EQ(row_shape("XX*XX"), Shape::kFive);
}

TEST(Scoring, FollowsTheRuleAndTheLineLength) {
  EXPECT_EQ(row_shape("XXX*XX"), Shape::kFive);
  EXPECT_EQ(row_shape("XXX*XX", Rule::kStandard), Shape::kOverline);
  EXPECT_EQ(row_shape("X.XXX*O", Rule::kStandard), Shape::kNothing);
  EXPECT_EQ(row_shape("X..XX*..X", Rule::kRenju), Shape::kThree);
  EXPECT_EQ(row_shape("OXXXX*O", Rule::kCaro), Shape::kBlockedFive);
  EXPECT_EQ(row_shape("XXXX*O", Rule::kCaro), Shape::kFive);
  EXPECT_EQ(row_shape("O.XXX*..", Rule::kCaro), Shape::kFour);
  EXPECT_EQ(row_shape("X*.", Rule::kFreestyle, 3), Shape::kFour);
  EXPECT_EQ(row_shape("..XXX*..", Rule::kFreestyle, 6), Shape::kOpenThree);
  EXPECT_EQ(row_shape(std::string(25, 'X') + "*", Rule::kStandard, 26), Shape::kFive);
}

TEST(Scoring, AgreesWithTheDefinitionsOnRandomRows) {
  Random random(1);
  std::set<Shape> seen;
  for (int round = 0; round < 20'000; ++round) {
    const Rule rule =
        random.pick(std::array{Rule::kFreestyle, Rule::kStandard, Rule::kCaro, Rule::kCaroExact});
    const int k = random.between(3, 7);
    std::string row(random.between(k, 2 * k + 3), '.');
    PlainRow plain{test::rules_of(rule, static_cast<int>(row.size()), 3, k)};
    plain.stone = random.below(plain.rules.width());
    for (char& cell : row) cell = random.pick(std::string_view(".....XXXXO"));
    row[plain.stone] = '*';
    for (const char cell : row) {
      plain.cells.push_back(cell == '.' ? Cell::kEmpty : cell == 'O' ? Cell::kWhite : Cell::kBlack);
    }
    const Shape shape = row_shape(row, rule, k);
    seen.insert(shape);
    ASSERT_EQ(shape < Shape::kTwo ? Shape::kNothing : shape, plain.shape())
        << row << " k=" << k << " rule " << rule_number(rule);
  }
  EXPECT_EQ(seen.size(), 10U);
}

TEST(Scoring, CountsTwoOpenThreesExactlyWhereRenjuDoes) {
  Random random(2);
  int double_threes = 0;
  int false_threes = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position = test::random_position(RuleSet::usual(Rule::kRenju), 44, 5, random);
    const auto standard = Position::set_up(RuleSet::usual(Rule::kStandard), position.stones(), {});
    for (const Point point : position.rules().points()) {
      if (position.at(point) != Cell::kEmpty) continue;
      const auto open_threes = [&](const Position& under) {
        int count = 0;
        for (int i = 0; i < 4; ++i)
          count += shape_at(under, point, Side::kBlack, i) == Shape::kOpenThree;
        return count;
      };
      const Foul foul = position.foul_at(point);
      if (foul == Foul::kOverline || foul == Foul::kDoubleFour) continue;
      if (position.verdict_at(point, Side::kBlack) == RunVerdict::kWins) continue;
      ASSERT_EQ(open_threes(position) >= 2, foul == Foul::kDoubleThree);
      double_threes += foul == Foul::kDoubleThree;
      false_threes += open_threes(position) < open_threes(*standard);
    }
  }
  EXPECT_GT(double_threes, 20);
  EXPECT_GT(false_threes, 5);
}

TEST(Scoring, AddsUpTheExampleInTheManual) {
  const Position position = test::after({}, "f8 h9 g8 h10 i9 a1 j10 o1");
  const PointScore score = score_point(position, test::point_named({}, "h8"));
  std::array<int, 4> lines{};
  std::ranges::transform(score.lines, lines.begin(), &LineScore::score);
  EXPECT_THAT(lines, testing::ElementsAre(263, 193, 10, 263));
  EXPECT_EQ(score.lines[0].makes, Shape::kOpenThree);
  EXPECT_EQ(score.lines[1].blocks, Shape::kOpenThree);
  EXPECT_EQ(score.fork_bonus, 2'500);
  EXPECT_EQ(score.total, 3'229);
}

TEST(Scoring, GivesNothingForATakenOrForbiddenPointOrForBlockingOne) {
  const Point crossing = test::point_named({}, "h8");
  const std::vector<std::string_view> twos{"f8", "g8", "i9", "j10"};
  EXPECT_EQ(score_point(with_black_on(Rule::kRenju, twos, Side::kBlack), crossing).total, 0);
  EXPECT_EQ(score_point(with_black_on(Rule::kRenju, twos, Side::kWhite), crossing).fork_bonus, 0);
  EXPECT_GT(score_point(with_black_on(Rule::kStandard, twos, Side::kWhite), crossing).fork_bonus,
            0);
  EXPECT_EQ(score_point(test::after({}, "h8"), crossing).total, 0);
}

TEST(ScoringText, CountsTheRealStones) {
  constexpr auto kEnglish = text::Language::kEnglish;
  const auto kChinese = test::chinese();
  EXPECT_EQ(text::shape_name(kEnglish, {}, Shape::kOpenThree), "open three");
  EXPECT_EQ(text::shape_name(kChinese, {}, Shape::kFour), "冲四");
  EXPECT_EQ(text::shape_name(kEnglish, RuleSet::tictactoe(), Shape::kFour), "two in a row");
  EXPECT_EQ(text::shape_name(kEnglish, RuleSet::tictactoe(), Shape::kThree), "single");
  const RuleSet twelve = test::rules_of(Rule::kFreestyle, 20, 20, 12);
  EXPECT_EQ(text::shape_name(kEnglish, twelve, Shape::kOpenFour), "open line of 11");
}

TEST(ScoringText, NamesEveryLevelAndIdeaWithoutSoundingLikeAResult) {
  for (const auto language : text::all_languages()) {
    for (const RuleSet& rules : {RuleSet{}, RuleSet::tictactoe()}) {
      std::set<std::string> names;
      for (int level = 0; level <= 11; ++level)
        names.insert(text::level_name(language, rules, level));
      EXPECT_EQ(std::ssize(names), top_level(rules));
    }
    for (int idea = 1; idea <= static_cast<int>(Idea::kResist); ++idea) {
      const std::string words = text::idea_sentence(language, static_cast<Idea>(idea));
      EXPECT_FALSE(words.empty());
      for (const char* result : {"You win", "Computer wins", "Draw", "玩家赢", "电脑赢", "平局"}) {
        EXPECT_THAT(words, testing::Not(testing::HasSubstr(result)));
      }
    }
  }
}

}  // namespace
}  // namespace inarow::opponents
