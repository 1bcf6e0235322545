#include <gmock/gmock.h>

#include "front/gomocup/report.hpp"
#include "protocol/fields.hpp"
#include "support/gomocup.hpp"
#include "support/positions.hpp"

namespace inarow::gomocup {
namespace {

using test::Conversation;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

constexpr RuleSet kRenju = RuleSet::usual(Rule::kRenju);

/// The lines of a block that holds `stones`, for an engine that plays `side`.
std::string block_of(const std::vector<Stone>& stones, Side side) {
  std::string lines;
  for (const Stone& stone : stones) {
    lines += protocol::write_point(stone.point) + (stone.side == side ? ",1\n" : ",2\n");
  }
  return lines + "DONE\n";
}

TEST(Session, FollowsPiskvorkThroughUndoAndANewGame) {
  Conversation talk;
  EXPECT_THAT(talk.say("START 20\nINFO rule 1\nINFO folder C:\\a b\nTURN 9,9\nTURN 8,8"),
              ElementsAre("OK", "0,0", "1,0"));
  EXPECT_EQ(talk.question().position.rules(), test::rules_of(Rule::kStandard, 20, 20));
  EXPECT_THAT(talk.say("TAKEBACK 1,0\nTAKEBACK 8,8\nTURN 7,7"), ElementsAre("OK", "OK", "1,0"));
  EXPECT_THAT(talk.question().position.moves(), ElementsAre(Move{9, 9}, Move{0, 0}, Move{7, 7}));
  EXPECT_THAT(talk.say("RESTART\nBEGIN"), ElementsAre("OK", "0,0"));
  EXPECT_EQ(talk.question().position, Position(test::rules_of(Rule::kStandard, 20, 20)));
}

TEST(Session, KeepsYixinBoardsSettingsAcrossStart) {
  Conversation talk;
  EXPECT_THAT(
      talk.say("info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO rule 2\nINFO max_node 500"),
      ElementsAre("MESSAGE INFO MAX_THREAD_NUM 64", "MESSAGE INFO MAX_HASH_SIZE 22", "OK"));
  EXPECT_THAT(talk.say("start 15 15\nboard\n7,7,2\ndone\nyxstop"), ElementsAre("OK", "0,0"));
  EXPECT_EQ(talk.question().position.rules(), kRenju);
  EXPECT_EQ(talk.question().limits.nodes, 500U);
  talk.source.analysis = {.lines = {{{Move{3, 4}}}}, .nodes = 9};
  EXPECT_THAT(talk.say("turn 8,8"), ElementsAre("MESSAGE REALTIME BEST 3,4", "3,4"));
}

TEST(Session, AnErrorLeavesTheBoardAlone) {
  for (const std::string bad :
       {"TURN 7,7", "TURN 0,0", "TURN 15,0", "TURN -128,-128", "TURN x", "BEGIN", "START 4",
        "START 27", "RECTSTART 2,20", "TAKEBACK 5,5", "PLAY 7,7", "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\n1,1,1\n1,15,2\nDONE", "YXBOARD\n1,1,1\n99,1,2\nDONE", "SWAP2BOARD\n1,1\nDONE",
        "SWAP2BOARD\n1,1\n2,2\n1,1\nDONE", "RESIGN"}) {
    Conversation talk;
    talk.say("START 15\nTURN 7,7");
    EXPECT_THAT(talk.say(bad), ElementsAre(StartsWith(bad == "RESIGN" ? "UNKNOWN " : "ERROR ")))
        << bad;
    talk.say("TURN 8,8");
    EXPECT_EQ(talk.question().position, test::after({}, "h8 a15 i7")) << bad;
  }
}

TEST(Session, NeedsStartBeforeMovesButNotBeforeAboutOrInfo) {
  EXPECT_THAT(Conversation().say("ABOUT\nINFO rule 4\nBEGIN\nRESTART"),
              ElementsAre(StartsWith("name=\"inarow\""), "ERROR BEGIN came before START",
                          "ERROR RESTART came before START"));
}

TEST(Session, MentionsABadSettingOnlyBeforeTheNextMove) {
  Conversation talk;
  EXPECT_THAT(talk.say("INFO rule many\nINFO\nINFO colour red\nSTART 15"), ElementsAre("OK"));
  EXPECT_THAT(talk.say("BEGIN\nTURN 5,5"),
              ElementsAre("MESSAGE ignored INFO rule 'many'", "0,0", "1,0"));
}

TEST(Session, TakesStonesInAnyOrderAndWorksOutItsColour) {
  Random random(5);
  Conversation talk;
  talk.say("START 15\nINFO rule 4");
  for (int count = 0; count < 30; ++count) {
    const Position game = test::random_position(kRenju, count, 4, random);
    auto stones = game.stones();
    random.shuffle(stones);
    talk.say("BOARD\n" + block_of(stones, game.to_move()));
    EXPECT_EQ(talk.question().position.stones(), game.stones());
    EXPECT_EQ(talk.question().position.to_move(), game.to_move());
  }
  talk.say("BOARD\n1,1,2\n2,2,2\n3,3,2\nDONE");
  EXPECT_EQ(talk.question().position.to_move(), Side::kWhite);
  talk.say("BOARD\n1,1,1\n2,2,1\nDONE");
  EXPECT_EQ(talk.question().position.to_move(), Side::kBlack);
}

TEST(Session, NamesAFreePointWhenTheGameIsOverAndNoneOnAFullBoard) {
  Conversation talk;
  EXPECT_THAT(talk.say("START 15\nBOARD\n5,7,2\n6,7,2\n7,7,2\n8,7,2\n9,7,2\nDONE"),
              ElementsAre("OK", "7,6"));
  EXPECT_THAT(talk.source.questions, IsEmpty());

  std::vector<Stone> stones;
  for (const Point p : test::rules_of(Rule::kFreestyle, 5, 5).points()) {
    stones.push_back({p, kSides[(p.x / 2 + p.y) % 2]});
  }
  EXPECT_THAT(talk.say("START 5\nBOARD\n" + block_of(stones, Side::kBlack)),
              ElementsAre("OK", "ERROR the board is full"));
}

TEST(Session, NamesAForbiddenPointOnlyWhenNoOtherIsFree) {
  // Black's a3 b3 c3 . e3 f3, where d3 makes an overline, and the rest filled without a line.
  std::vector<Stone> stones;
  for (const Point p : test::rules_of(Rule::kRenju, 6, 3).points()) {
    if (p != Point{3, 0})
      stones.push_back({p, p.y == 0 || p.x % 3 == 0 ? Side::kBlack : Side::kWhite});
  }
  Conversation talk;
  talk.say("RECTSTART 6,3\nINFO rule 4");
  EXPECT_THAT(talk.say("BOARD\n" + block_of(stones, Side::kBlack)), ElementsAre("3,0"));
  stones.pop_back();
  talk.source.move = Move{3, 0};
  EXPECT_THAT(talk.say("BOARD\n" + block_of(stones, Side::kBlack)), ElementsAre("5,2"));
}

TEST(Session, KeepsOffTheDeadStonesOfAContinuousGame) {
  Conversation talk;
  EXPECT_THAT(talk.say("START 15\nINFO rule 2\nBOARD\n0,0,3\n7,7,3\nDONE"),
              ElementsAre("OK", "7,6"));
  EXPECT_EQ(talk.question().position.rules().rule(), Rule::kFreestyle);
  EXPECT_EQ(talk.question().limits.only_moves.size(), 223U);
}

TEST(Session, ListsForbiddenPointsWhenBlackIsToMove) {
  Conversation talk;
  const Position game = test::after(kRenju, "f8 a1 g8 a3 h9 a5 h10 a7");
  talk.say("START 15\nINFO rule 4");
  EXPECT_THAT(talk.say("YXBOARD\n" + block_of(game.stones(), Side::kBlack) + "YXSHOWFORBID"),
              ElementsAre("FORBID 0707."));
  EXPECT_THAT(talk.say("INFO rule 0\nYXSHOWFORBID\nINFO rule 2"), ElementsAre("FORBID ."));

  // As White: nothing before the engine's own move, and Black's points straight after it.
  Position earlier = game;
  earlier.undo();
  talk.say("YXBOARD\n" + block_of(earlier.stones(), Side::kWhite));
  EXPECT_THAT(talk.say("YXSHOWFORBID\nYXNBEST 3\nYXSHOWFORBID"),
              ElementsAre("FORBID .", "0,0", "FORBID 0707."));
  EXPECT_EQ(talk.question().limits.lines, 3);
  talk.say("YXNBEST 1");
  EXPECT_EQ(talk.question().position.to_move(), Side::kBlack);
  EXPECT_EQ(talk.question().position.at({5, 7}), Cell::kBlack);
}

TEST(Session, GivesEachSwap2AnswerAndPlaysOnWithTheChosenColour) {
  Conversation talk;
  talk.say("START 15");
  talk.source.swap2_stones = {{7, 7}, {8, 7}, {9, 9}};
  EXPECT_THAT(talk.say("SWAP2BOARD\nDONE"), ElementsAre("7,7 8,7 9,9"));

  const std::string three = "SWAP2BOARD\n7,7\n8,7\n9,9\nDONE\n";
  talk.source.swap2_stones = {{1, 1}, {2, 2}};
  EXPECT_THAT(talk.say(three), ElementsAre("1,1 2,2"));
  EXPECT_EQ(talk.question().position, test::after({}, "h8 i8 j6"));
  talk.source.swap2_stones = {};
  EXPECT_THAT(talk.say(three + "TURN 1,1"), ElementsAre("SWAP", "0,0"));
  EXPECT_EQ(talk.question().position, test::after({}, "h8 i8 j6 b14"));
  talk.source.swap2_stones = {{1, 1}};
  EXPECT_THAT(talk.say(three + "TURN 2,2"), ElementsAre("1,1", "0,0"));
  EXPECT_EQ(talk.question().position, test::after({}, "h8 i8 j6 b14 c13"));
}

TEST(Session, ForgetsOnlyForANewGameThatShouldRepeat) {
  Conversation talk;
  talk.say("START 15\nBEGIN\nRESTART\nINFO max_node 100\nTURN 7,7");
  const auto seed = talk.question().seed;
  talk.say("START 15\nBOARD\n7,7,2\n0,0,1\n8,8,2\nDONE");
  EXPECT_EQ(talk.source.clears, 0);
  talk.say("START 15\nTURN 7,7");
  EXPECT_EQ(talk.source.clears, 1);
  talk.say("YXHASHCLEAR\nINFO max_node -1\nRESTART\nBEGIN");
  EXPECT_EQ(talk.source.clears, 2);
  EXPECT_NE(talk.question().seed, seed);
}

TEST(Report, NamesPointsAsTheManagerShowsThem) {
  const engine::Analysis analysis{.lines = {{{{0, 14}, {7, 6}}, 1.0, engine::Verdict::kWin, 3}},
                                  .depth = 4,
                                  .nodes = 5000,
                                  .seconds = 0.01};
  const std::string figures = "MESSAGE depth 4 nodes 5000 nps 500000 time 10 winrate 1.000 win 3";
  EXPECT_THAT(report_search({}, analysis, false), ElementsAre(figures + " line a1 h9"));
  EXPECT_THAT(report_search({}, analysis, true), ElementsAre(figures + " line o15 g8"));
  EXPECT_THAT(report_search({}, {.lines = {{{Move{7, 7}}}}}, false),
              ElementsAre("MESSAGE depth 0 nodes 0 nps 0 time 0 line h8"));
}

}  // namespace
}  // namespace inarow::gomocup
