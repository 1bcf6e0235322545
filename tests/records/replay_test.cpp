#include "records/reading.hpp"
#include "support/positions.hpp"

namespace inarow::records {
namespace {

const std::string kDoubleThree = "f8 a1 g8 a3 h9 a5 h10 a7 h8";
const ReadOptions kAsRenju{.rules = {.game = game_named("renju")}};

TEST(Replay, AGameThatEndsOnAForbiddenMoveIsALossForBlack) {
  const auto game = game_in(kDoubleThree, kAsRenju);
  EXPECT_EQ(game.position.outcome().ending, Ending::kFoul);
  EXPECT_EQ(game.position.outcome().winner, Side::kWhite);
  EXPECT_EQ(game.record.header(key::kResult), "W+F");
  EXPECT_TRUE(game.warnings.empty());
}

TEST(Replay, AFoulThatWhiteDidNotClaimIsAWarning) {
  EXPECT_EQ(reading(kDoubleThree + " b1 b2", kAsRenju),
            "f8a1g8a3h9a5h10a7h8b1b2 | warning: move 9: h8 is forbidden for Black: double three; "
            "White did not claim the foul, and the game went on");
  EXPECT_EQ(game_in(kDoubleThree + " b1", kAsRenju).record.header(key::kResult), "");
}

TEST(Replay, ARuleThatNobodyNamedIsAssumed) {
  EXPECT_TRUE(game_in("h8").assumed_rule());
  EXPECT_TRUE(game_in("h8", {.rules = {.fallback = RuleSet::usual(Rule::kRenju)}}).assumed_rule());
  EXPECT_FALSE(game_in("h8", kAsRenju).assumed_rule());
  EXPECT_FALSE(game_in("(;RU[0];B[hh])").assumed_rule());
  EXPECT_FALSE(game_in("(;SZ[3];B[aa])").assumed_rule());
}

TEST(Replay, AnIllegalLastMoveIsDroppedWithoutPromotingAVariation) {
  EXPECT_EQ(
      reading("(;;B[hh](;W[hh])(;W[aa]))"),
      "h8 | warning: move 2: h8 is already taken; the game was loaded without this last move");
  EXPECT_EQ(reading("h8 h8 i9"), "error: move 2: h8 is already taken");
  EXPECT_FALSE(load(read_records("h8 h8")->games[0], IllegalLastMove::kRefuse));
}

TEST(Replay, AVariationIsCheckedWhenItIsVisited) {
  const Position start = test::after({}, "h8 i9");
  Record record = Record::of(start);
  const Move moves[] = {{0, 0}, {1, 1}, {0, 0}};
  const NodeId end = record.add_line(record.main_line()[0], Side::kWhite, moves);
  EXPECT_EQ(replay(record).value(), start);
  EXPECT_EQ(replay(record, record.parent(end)).value(), test::after({}, "h8 a15 b14"));
  EXPECT_EQ(replay(record, end).error().move, 4);
}

TEST(Replay, SetUpStonesBecomeMovesWhereAnOrderExists) {
  const auto as_moves = [](const char* sgf) {
    const auto moves = moves_from_empty_board(game_in(sgf).position);
    return moves ? move_names({}, *moves) : "none";
  };
  EXPECT_EQ(as_moves("(;AB[aa][ba]AW[hh];W[ig])"), "a15 h8 b15 i9");
  EXPECT_EQ(as_moves("(;AB[aa][ba]PL[B])"), "a15 -- b15 --");
  EXPECT_EQ(as_moves("(;;W[hh])"), "-- h8");
  EXPECT_EQ(as_moves("(;AB[aa]AW[hh]PL[W])"), "a15 h8 --");
  EXPECT_EQ(as_moves("(;AB[aa:ea][hh])"), "none");
}

TEST(Replay, TheUsersChoiceOverridesTheRecordPartByPart) {
  const auto rules = [](const char* sgf, const RuleChoice& choice) {
    return game_in(sgf, {.rules = choice}).position.rules();
  };
  using test::rules_of;
  const char* stated = "(;SZ[20]RU[renju]LL[6])";
  EXPECT_EQ(rules(stated, {}), rules_of(Rule::kRenju, 20, 20, 6));
  EXPECT_EQ(rules(stated, {.game = game_named("caro")}), rules_of(Rule::kCaro, 20, 20, 5));
  EXPECT_EQ(rules(stated, {.size = BoardSize{9, 8}}), rules_of(Rule::kRenju, 9, 8, 6));
  EXPECT_EQ(rules(stated, {.k = 4}), rules_of(Rule::kRenju, 20, 20, 4));
  EXPECT_EQ(rules("(;SZ[3])", {}), RuleSet::tictactoe());
  EXPECT_EQ(rules("a1", {.fallback = RuleSet::tictactoe()}), RuleSet::tictactoe());
  EXPECT_EQ(rules("(;SZ[15])", {.fallback = RuleSet::tictactoe()}), RuleSet());
}

}  // namespace
}  // namespace inarow::records
