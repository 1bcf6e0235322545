// Transcripts of what Yixin-Board sends, and of the lines that it can read.
#include <gmock/gmock.h>

#include "support/gomocup.hpp"
#include "support/positions.hpp"

namespace inarow::gomocup {
namespace {

using engine::Verdict;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;
using Kind = OpeningAction::Kind;

class YixinBoard : public testing::Test, public test::Conversation {
 protected:
  YixinBoard() { say("info show_detail 3\nyxshowinfo\nSTART 15\nINFO rule 2\nINFO max_node 900"); }

  const std::string three_ = "\n7,7\n6,7\n5,9\n";
  const std::string four_ = three_ + "6,8\n";
};

TEST_F(YixinBoard, GetsAWinRateForEachLine) {
  source.analysis = {.lines = {{{{6, 8}, {5, 5}}, 1, Verdict::kWin, 9},
                               {{{6, 6}}, 0.731},
                               {{{0, 0}, kPass}, 0, Verdict::kLoss, 4}},
                     .depth = 5,
                     .nodes = 900};
  const std::string_view rates =
      "INFO PV 0|INFO NUMPV 3|INFO DEPTH 5|INFO EVAL +M9|INFO WINRATE 1.0000|"
      "INFO BESTLINE 6,8 5,5|INFO PV DONE|"
      "INFO PV 1|INFO NUMPV 3|INFO DEPTH 5|INFO EVAL 200|INFO WINRATE 0.7310|"
      "INFO BESTLINE 6,6|INFO PV DONE|"
      "INFO PV 2|INFO NUMPV 3|INFO DEPTH 5|INFO EVAL -M4|INFO WINRATE 0.0000|"
      "INFO BESTLINE 0,0|INFO PV DONE|";
  std::string heard;
  for (const auto& line : say("yxboard\n7,7,2\ndone\nyxnbest 3")) heard += line + '|';
  EXPECT_EQ(heard, std::string(rates) + "MESSAGE REALTIME BEST 6,8|" + std::string(rates) + "6,8|");

  EXPECT_THAT(say("info show_detail 1\nboard\n7,7,2\ndone"),
              ElementsAre("MESSAGE REALTIME BEST 6,8", "6,8"));
}

TEST_F(YixinBoard, SearchDefendMarksEachLosingPointOnce) {
  source.analysis = {.lines = {{{{6, 6}}, 0.4}, {{{0, 0}}, 0, Verdict::kLoss, 4}}, .nodes = 9};
  EXPECT_THAT(say("info show_detail 1\nyxboard\n7,7,2\ndone\nyxsearchdefend"),
              ElementsAre("MESSAGE REALTIME LOSE 0,0", "MESSAGE REALTIME BEST 6,6", "6,6"));
  EXPECT_EQ(question().limits.lines, 224);
  EXPECT_FALSE(question().limits.hurry_when_forced);
}

TEST_F(YixinBoard, BalanceAnswersWithOneMoveOrTwo) {
  EXPECT_THAT(say("yxboard\n7,7,2\ndone\nyxbalanceone 0"), ElementsAre("0,0"));
  EXPECT_EQ(source.balanced_toward, 0.5);
  EXPECT_THAT(say("yxboard\n7,7,2\ndone\nyxbalancetwo -200"), ElementsAre("0,0 1,0"));
  EXPECT_NEAR(source.balanced_toward, 0.269, 0.001);
  say("yxnbest 1");
  EXPECT_THAT(question().position.moves(), ElementsAre(Move{7, 7}, Move{0, 0}, Move{1, 0}));
}

TEST_F(YixinBoard, BlockedPointsAreKeptOffUntilTheyAreFreed) {
  const std::string ask = "\nstart 15\nboard\n7,7,2\ndone";
  source.move = Move{6, 7};
  EXPECT_THAT(say("yxblock\n6,7\ndone\nyxblock\n7,6\n99,99\ndone" + ask), ElementsAre("OK", "8,7"));
  EXPECT_EQ(question().limits.only_moves.size(), 222U);
  EXPECT_THAT(say("yxblockundo\n6,7\ndone" + ask), ElementsAre("OK", "6,7"));
  EXPECT_EQ(question().limits.only_moves.size(), 223U);
  say("yxblockreset" + ask);
  EXPECT_THAT(question().limits.only_moves, IsEmpty());

  EXPECT_THAT(say("yxblockpath\n7,7\n6,7\ndone" + ask), ElementsAre("OK", "7,6"));
  EXPECT_THAT(say("board\n8,8,2\ndone"), ElementsAre("6,7"));
  EXPECT_THAT(say("yxblockpathreset" + ask), ElementsAre("OK", "6,7"));
}

TEST_F(YixinBoard, DatabaseCommandsGetNoAnswerAndChangeNothing) {
  say("turn 7,7");
  EXPECT_THAT(say("yxquerydatabaseallt\n7,7\n0,0\ndone\n"
                  "yxedittextdatabase \"Notes\nEnd game: \\\"lost\\\"\nrestart\"7,7\n0,0\ndone\n"
                  "yxquerydatabasetext\n7,7\ndone\nyxeditlabeldatabase 6,6 A\n7,7\ndone\n"
                  "yxedittvddatabase 2 -1 50 0\ndone\nyxdeletedatabaseall wlinstep 3\n7,7\ndone\n"
                  "yxsetdatabase\nEnd games.db\nyxlibtodb\nbegin\nyxsavedatabase\nyxdbcheck"),
              IsEmpty());
  say("turn 8,8");
  EXPECT_EQ(question().position.stone_count(), 3);
}

TEST_F(YixinBoard, PlaysSwap2) {
  source.swap2_stones = {{7, 7}, {6, 7}, {5, 9}};
  EXPECT_THAT(say("turn 3,3\nyxswap2step1"),
              ElementsAre("0,0", "MESSAGE SWAP2 MOVE1 7 7", "MESSAGE SWAP2 MOVE2 6 7",
                          "MESSAGE SWAP2 MOVE3 5 9"));
  EXPECT_EQ(question().position.stone_count(), 0);

  const std::string after_three = "yxboard\n7,7,2\n6,7,1\n5,9,2\ndone\nyxswap2step2";
  const std::string after_five = "yxboard\n7,7,2\n6,7,1\n5,9,2\n1,1,1\n2,3,2\ndone\nyxswap2step3";
  source.swap2_stones = {{1, 1}, {2, 3}};
  EXPECT_THAT(say(after_three), ElementsAre("MESSAGE SWAP2 MOVE4 1 1", "MESSAGE SWAP2 MOVE5 2 3"));
  source.swap2_stones = {{4, 4}};
  EXPECT_THAT(say(after_three), ElementsAre("MESSAGE SWAP2 SWAP1 NO"));
  EXPECT_THAT(say(after_five), ElementsAre("MESSAGE SWAP2 SWAP2 NO"));
  source.swap2_stones = {};
  EXPECT_THAT(say(after_five), ElementsAre("MESSAGE SWAP2 SWAP2 YES"));
  // No board follows a swap: White's move comes as a turn.
  EXPECT_THAT(say(after_three + "\nturn 8,8"), ElementsAre("MESSAGE SWAP2 SWAP1 YES", "0,0"));
  EXPECT_THAT(question().position.moves(),
              ElementsAre(Move{7, 7}, Move{6, 7}, Move{5, 9}, Move{8, 8}));
  EXPECT_THAT(say("yxswap2step2"), ElementsAre("ERROR YXSWAP2STEP2 needs 3 stones"));
}

TEST_F(YixinBoard, PlaysSoosorv) {
  EXPECT_THAT(say("yxsoosorvstep1"),
              ElementsAre("MESSAGE SOOSORV MOVE1 7 7", "MESSAGE SOOSORV MOVE2 6 6",
                          "MESSAGE SOOSORV MOVE3 5 5"));
  EXPECT_THAT(say("yxsoosorvstep2" + three_ + "done"), ElementsAre("MESSAGE SOOSORV SWAP1 YES"));
  EXPECT_THAT(say("yxsoosorvstep3" + three_ + "done"), ElementsAre("MESSAGE SOOSORV MOVE4 0 0 1"));
  EXPECT_THAT(say("yxsoosorvstep4 2" + four_ + "done"), ElementsAre("MESSAGE SOOSORV SWAP2 NO"));
  EXPECT_THAT(say("yxsoosorvstep5 2" + four_ + "done"),
              ElementsAre("MESSAGE SOOSORV MOVE5 REFRESH", "MESSAGE SOOSORV MOVE5 0 0",
                          "MESSAGE SOOSORV MOVE5 1 0", "MESSAGE SOOSORV MOVE5 DONE"));
  EXPECT_THAT(say("yxsoosorvstep6" + four_ + "9,9\n3,4\ndone"),
              ElementsAre("MESSAGE SOOSORV MOVE5C 3 4"));
  say("yxsoosorvstep5 1" + four_ + "done\nturn 9,9");
  EXPECT_EQ(question().position.stone_count(), 6);
  EXPECT_EQ(question().position.to_move(), Side::kBlack);

  source.opening_actions = {{Kind::kTakeWhite}};
  EXPECT_THAT(say("yxsoosorvstep2" + three_ + "done"), ElementsAre("MESSAGE SOOSORV SWAP1 NO"));
  EXPECT_THAT(say("yxsoosorvstep4 8" + four_ + "done"), ElementsAre("MESSAGE SOOSORV SWAP2 YES"));
}

TEST_F(YixinBoard, SoosorvTakesOffersThatAreAlikeAndRefusesWhatBreaksTheRule) {
  EXPECT_THAT(say("yxsoosorvstep6\n7,7\n6,7\n8,7\n9,7\n7,6\n7,8\ndone"),
              ElementsAre("MESSAGE SOOSORV MOVE5C 7 6"));
  for (const std::string& step :
       {"yxsoosorvstep2" + four_, "yxsoosorvstep4 9" + four_, "yxsoosorvstep5" + four_,
        "yxsoosorvstep6" + four_, "yxsoosorvstep6" + four_ + "7,7\n",
        std::string("yxsoosorvstep3\n7,7\n1,1\n5,9\n")}) {
    EXPECT_THAT(say(step + "done"), ElementsAre(StartsWith("ERROR "))) << step;
  }
}

TEST(RuleTwo, IsRenjuOnlyToYixinBoard) {
  const auto rule_after = [](const std::string& greeting) {
    test::Conversation talk;
    talk.say(greeting + "\nINFO rule 2\nBEGIN");
    return talk.question().position.rules().rule();
  };
  EXPECT_EQ(rule_after("START 15\nABOUT\nINFO timeout_match 0\nINFO game_type 0"),
            Rule::kFreestyle);
  EXPECT_EQ(rule_after("yxshowinfo\nSTART 15"), Rule::kRenju);
  EXPECT_EQ(rule_after("START 15 15"), Rule::kRenju);
}

}  // namespace
}  // namespace inarow::gomocup
