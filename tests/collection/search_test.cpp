#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "collection/stocked.hpp"
#include "records/sgf.hpp"
#include "records/turned.hpp"

namespace inarow::collection {
namespace {

using Searching = Stocked;

TEST_F(Searching, FindsAnyOrientationAndMoveOrderAndAnswersOnTheBoardAskedAbout) {
  add("h8h9i9g7k10\n", "a");
  add("i9g7h8h9k11\n", "b");
  add("h8i8i7g9j5a1\n", "turned a quarter");
  EXPECT_EQ(next_moves("h8h9i9g7"), "k10 2, k11 1");
  EXPECT_EQ(next_moves("h8h9g9i7"), "e10 2, e11 1");
  EXPECT_EQ(find("h8h9g7i9").score.games, 0);
  const FoundGame last = find("h8h9i9g7").games.front();
  EXPECT_EQ(last.ply, 4);
  EXPECT_EQ(last.entry.line.opening()->code, "D4");
  EXPECT_EQ(records::replay(turned(*games.record(last.id).value(), last.turn))->moves(),
            position_in("h8h9i9g7k10o1").moves());
}

TEST_F(Searching, MergesMovesThatAreAlikeUnderTheMostPlayed) {
  for (const auto* game : {"h8h7a1", "h8i8a2", "h8i8a3", "h8g9a4", "h8--a5", "h8"}) add(game);
  EXPECT_EQ(find("h8").score.games, 6);
  EXPECT_EQ(next_moves("h8"), "i8 3, g9 1, -- 1");
  EXPECT_EQ(next_moves("h8--"), "a5 1");
  add("a1----");
  EXPECT_EQ(find("a1").score.games, 1);
}

bool same_stones(const Position& one, const Position& other) {
  return one.to_move() == other.to_move() && one.stones() == other.stones();
}

/// Small boards, so that games often meet.
TEST_F(Searching, AgreesWithTryingEveryGameInEveryOrientation) {
  Random random(7);
  for (const auto& rules : {RuleSet::tictactoe(), *RuleSet::make(Rule::kFreestyle, 4, 3, 3)}) {
    std::vector<std::vector<Position>> played(40);
    std::string file;
    for (auto& game : played) {
      game.emplace_back(rules);
      while (game.size() < 6) {
        game.push_back(game.back());
        game.back().play_legal(random.pick(game.back().legal_points()));
      }
      auto record = records::Record::of(game.back());
      record.set_header("RO", std::to_string(file.size()));
      file += write_sgf(record);
    }
    ASSERT_EQ(add(file).added, 40);
    for (std::size_t round = 0; round < 12; ++round) {
      const Position& asked = played[round][round % 5];
      const auto is_like = [&](const Position& one, const Position& other) {
        return std::ranges::any_of(Symmetry::all(rules), [&](Symmetry turn) {
          return same_stones(turn.image(one), other);
        });
      };
      const std::size_t ply = asked.moves().size();
      const auto reaches = [&](const auto& game) { return is_like(game[ply], asked); };
      const Found found = games.find({asked}).value();
      EXPECT_EQ(found.score.games, std::ranges::count_if(played, reaches));
      int continued = 0;
      for (const NextMove& next : found.moves) {
        Position after = asked;
        after.play_legal(next.move);
        EXPECT_EQ(next.score.games, std::ranges::count_if(played, [&](const auto& game) {
                    return reaches(game) && is_like(game[ply + 1], after);
                  }));
        continued += next.score.games;
      }
      EXPECT_EQ(continued, found.score.games);
    }
  }
}

TEST_F(Searching, FiltersTakeNamesAsText) {
  add(R"((;RU[renju]PB[Anna Öberg]PW[李四]EV[100% Cup]DT[2019.05.01]RE[黑胜];B[hh])
         (;RU[1]PB[O'Neil"); DROP TABLE games;--]PW[Anna Lee]EV[Cup_2]DT[3/4/2021]RE[W+R];B[hh])
         (;PB[ИВАН]RE[B+Draw];B[hh]))");
  EXPECT_EQ(count({.player = "anna"}), 2);
  EXPECT_EQ(count({.player = "oberg,  ＡＮＮＡ"}), 1);
  EXPECT_EQ(count({.player = "иван"}), 1);
  EXPECT_EQ(count({.player = "'Neil\"); DROP"}), 1);
  EXPECT_EQ(count({.player = "' OR 1=1 --"}), 0);
  EXPECT_EQ(count({.black = "李"}), 0);
  EXPECT_EQ(count({.black = "anna", .white = "李"}), 1);
  EXPECT_EQ(count({.event = "%"}), 1);
  EXPECT_EQ(count({.event = "C_p"}), 0);
  EXPECT_EQ(count({.years = parse_years("2020-")}), 1);
  EXPECT_EQ(count({.years = parse_years("-2021")}), 2);
  EXPECT_EQ(count({.end = GameEnd::kDrawn}), 1);
  EXPECT_EQ(count({.rule = Rule::kRenju}), 2);
  const Found all = find("");
  EXPECT_EQ(all.games.at(0).entry.black, "O'Neil\"); DROP TABLE games;--");
  EXPECT_EQ(all.moves.at(0).score.share_of(Side::kWhite), 0.5);
  EXPECT_EQ(games.find({.offset = 1, .limit = 1})->games.at(0).entry.white, "李四");
  EXPECT_TRUE(games.find({.offset = 5})->games.empty());
}

TEST(CollectionEntryTest, ReadsResultsAndYearsAsProgramsWriteThem) {
  using enum GameEnd;
  const std::map<std::string, GameEnd> results{
      {"B+1", kBlackWon}, {"w+Resign", kWhiteWon}, {"0", kDrawn},       {"0-1", kWhiteWon},
      {"和棋", kDrawn},   {"白胜", kWhiteWon},     {"白负", kBlackWon}, {"1/2-1/2", kDrawn},
      {"Void", kUnknown}, {"?", kUnknown},         {"", kUnknown},      {"黑棋", kUnknown}};
  for (const auto& [words, end] : results) EXPECT_EQ(end_stated(words), end) << words;
  for (const auto* date : {"2021", "20211104", "04.11.2021", "2021年11月4日"}) {
    EXPECT_EQ(year_stated(date), 2021) << date;
  }
  EXPECT_EQ(year_stated("0000-00-00"), 0);
  for (const auto* bad : {"-", "21", "2021-2020", "soon", "2020-21", "2020-2021-"}) {
    EXPECT_FALSE(parse_years(bad)) << bad;
  }
}

TEST(CollectionEntryTest, TurningARecordTurnsItsMarksAndOffers) {
  const auto record =
      records::read_game("(;AB[aa]5A[G7，h6];W[bc]LB[ab:cd]TR[aa:bb]C[a1](;B[])(;B[cc]5A[ca]))");
  const auto mirrored = turned(record->record, Symmetry::mirror());
  EXPECT_EQ(mirrored.header("AB"), "oa");
  EXPECT_EQ(mirrored.header("5A"), "i7，h6");
  EXPECT_EQ(mirrored.turn(1)->move, (Point{13, 2}));
  EXPECT_THAT(mirrored.properties(1),
              testing::ElementsAre(records::Property{"LB", "ob:cd"},
                                   records::Property{"TR", "oa:nb"}, records::Property{"C", "a1"}));
  EXPECT_EQ(mirrored.turn(2)->move, kPass);
  EXPECT_EQ(mirrored.property(3, "5A"), "ma");
}

}  // namespace
}  // namespace inarow::collection
