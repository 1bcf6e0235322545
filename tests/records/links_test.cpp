#include "records/links.hpp"

#include "records/reading.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;

TEST(Links, OtherSitesPutMovesInAFragmentAQueryOrAPath) {
  for (const char* link : {
           "https://www.gomocalc.com/#/h8i9j10",
           "gomocalc.com/#/H8I9J10",
           "https://www.renju.net/game/search?moves=h8i9j10",
           "https://example.org/view?id=4&amp;moves=h8%2Ci9%2Cj10&move=2",
           "https://example.org/board/h8i9j10",
           "Look at this: <https://example.org/#h8i9j10>",
           "Round 2\r\nsee http://localhost:8080/#h8i9j10.\r\n",
           "file:///home/ann/inarow.html#h8i9j10",
           "#h8i9j10\n",
       }) {
    EXPECT_EQ(reading(link), "h8i9j10") << link;
  }
  EXPECT_EQ(reading("https://example.org/#h8i9\nhttps://example.org/#a1"), "h8i9 | a1");
}

TEST(Links, WhatIsWrittenReadsBack) {
  const auto round_trip = [](const RuleSet& rules, const std::vector<Move>& moves) {
    std::string fragment = link_fragment(rules, moves);
    for (const std::string address : {"", "https://example.org/inarow/"}) {
      const auto game = game_in(address + fragment);
      EXPECT_EQ(game.position.rules(), rules) << fragment;
      EXPECT_EQ(game.position.moves(), moves) << fragment;
    }
    return fragment;
  };
  EXPECT_EQ(round_trip({}, {{7, 7}, kPass, {8, 6}}), "#h8--i9");
  EXPECT_EQ(round_trip({}, {kPass}), "#--");
  EXPECT_EQ(round_trip({}, {}), "#moves=&game=gomoku");
  EXPECT_EQ(round_trip(RuleSet::tictactoe(), {{0, 0}}), "#moves=a3&game=tictactoe");
  EXPECT_EQ(round_trip(*RuleSet::make(Rule::kRenju, 19, 19, 5), {{18, 0}}),
            "#moves=s19&game=renju&size=19");
  EXPECT_EQ(round_trip(*RuleSet::make(Rule::kFreestyle, 7, 6, 4), {{6, 0}}),
            "#moves=g6&game=gomoku&size=7x6&k=4");
  for (const Rule rule : kRules) round_trip(RuleSet::usual(rule), {{0, 0}});
}

TEST(Links, FieldsComeInAnyOrder) {
  EXPECT_EQ(game_in("#size=19&game=renju&moves=s19").position.rules(),
            *RuleSet::make(Rule::kRenju, 19, 19, 5));
  EXPECT_EQ(game_in("#game=tictactoe&size=4").position.rules(),
            *RuleSet::make(Rule::kFreestyle, 4, 4, 3));
}

TEST(Links, ABadOneNamesTheCause) {
  EXPECT_THAT(reading("#moves=h8&game=chess"), HasSubstr("'game=chess' cannot be read"));
  EXPECT_THAT(reading("https://a.org/#moves=h8&size=big"), HasSubstr("'size=big' cannot be read"));
  EXPECT_THAT(reading("#moves=h8&k="), HasSubstr("'k=' cannot be read"));
  EXPECT_THAT(reading("#moves=h8&size=99"), HasSubstr("26"));
  EXPECT_THAT(reading("#h8i9jj10"), HasSubstr("'h8i9jj10' is not a move"));
  EXPECT_THAT(reading("#nonsense"), HasSubstr("'nonsense' is not a move"));
  EXPECT_EQ(reading("#h8h8i9"), "error: move 2: h8 is already taken");
  EXPECT_THAT(reading("https://www.renju.net/game/123/"), HasSubstr("holds no moves"));
}

TEST(Links, AmongOtherLinesAHashBeginsARemark) { EXPECT_EQ(reading("#a1b2\nh8i9"), "h8i9"); }

}  // namespace
}  // namespace inarow::records
