#include <gmock/gmock.h>

#include "base/utf8.hpp"
#include "protocol/command.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/reply.hpp"

namespace inarow::protocol {
namespace {

using testing::ElementsAre;

std::vector<Command> read_all(std::string_view bytes) {
  LineSplitter splitter;
  CommandReader reader;
  std::vector<Command> commands;
  const auto take = [&](const std::optional<std::string>& line) {
    for (const Command& command : reader.read(line.value_or(""))) commands.push_back(command);
  };
  for (const char byte : bytes) take(splitter.add(byte));
  take(splitter.finish());
  return commands;
}

std::vector<Verb> verbs_in(std::string_view bytes) {
  std::vector<Verb> verbs;
  for (const Command& command : read_all(bytes)) verbs.push_back(command.verb);
  return verbs;
}

TEST(Commands, WhatIsWrittenReadsBack) {
  const std::vector<Command> commands{
      {Verb::kStart, {15, 15}},
      {Verb::kStart, {19, 11}},
      {Verb::kRestart},
      {Verb::kBegin},
      {Verb::kTurn, {0, 14}},
      {Verb::kTakeback, {3, 4}},
      {Verb::kPlay, {3, 4}},
      {Verb::kBoard},
      {.verb = Verb::kBoard, .entries = {{{7, 7}, Owner::kOpponent}, {{1, 2}, Owner::kDead}}},
      {.verb = Verb::kYxBoard, .entries = {{{7, 7}}}},
      {.verb = Verb::kSwap2Board, .entries = {{{7, 7}}, {{8, 7}}, {{9, 9}}}},
      {.verb = Verb::kInfo, .key = "folder", .text = "C:\\My Games"},
      {.verb = Verb::kYxNBest, .count = 3},
      {.verb = Verb::kYxBalanceTwo, .count = -50},
      {.verb = Verb::kYxSoosorvOffer, .entries = {{{7, 7}}}, .count = 3},
      {Verb::kYxStop},
      {Verb::kEnd}};
  for (const Command& command : commands) {
    EXPECT_THAT(read_all(write_command(command)), ElementsAre(command)) << write_command(command);
  }
  EXPECT_EQ(write_command(commands[1]), "RECTSTART 19,11\n");
  EXPECT_EQ(write_command(commands[8]), "BOARD\n7,7,2\n1,2,3\nDONE\n");
}

TEST(Commands, CaseSpacesAndLineEndingsDoNotMatter) {
  EXPECT_EQ(read_all("\xEF\xBB\xBFstart\t15 \r\n\r\n Board\r7, 7 ,2\ndone\r\ninfo RULE 4"),
            read_all("START 15\nBOARD\n7,7,2\nDONE\nINFO rule 4\n"));
}

TEST(Commands, YixinBoardsWidthAndHeightAreForPointsThatNameTheRowFirst) {
  EXPECT_THAT(read_all("START 19 11"),
              ElementsAre(Command{.verb = Verb::kStart, .point = {11, 19}, .from_yixin = true}));
}

TEST(Commands, EachMalformedCommandIsReportedOnce) {
  for (const std::string text :
       {"TURN", "TURN 7", "TURN 7,", "TURN 7,,7", "TURN 7,7,7", "TURN a,b", "TURN 7,7 x",
        "TURN 4294967303,7", "START", "START 15x", "START 1 2 3", "RECTSTART 15", "BEGIN 3",
        "YXNBEST 0", "BOARD\n7,7\nDONE", "BOARD\n7,7,4\n8,8,1\nnonsense\nDONE", "BOARD x\nDONE",
        "SWAP2BOARD\n7,7,1\nDONE"}) {
    EXPECT_THAT(verbs_in(text), ElementsAre(Verb::kMalformed)) << text;
  }
}

TEST(Commands, ABlockWithoutDoneSwallowsNoCommand) {
  EXPECT_THAT(verbs_in("BOARD\n7,7,1\nTURN 1,1"), ElementsAre(Verb::kMalformed, Verb::kTurn));
  EXPECT_THAT(verbs_in("BOARD\n7,7,1\nEND"), ElementsAre(Verb::kEnd));
  EXPECT_THAT(verbs_in("BOARD\nINFO rule 1\nDONE"), ElementsAre(Verb::kInfo, Verb::kBoard));
}

TEST(Commands, AnUnsupportedYixinCommandIsRefusedOnceWithAllItsLines) {
  EXPECT_THAT(verbs_in("yxhashload\nEnd game.hash\nyxhashdump\nmy.hash\nabout"),
              ElementsAre(Verb::kUnknown, Verb::kUnknown, Verb::kAbout));
}

TEST(Commands, NoLineOfACommentIsACommand) {
  for (const std::string& comment :
       {std::string("\"Plan\nEnd of the line\nEND\ndone\nstart 9\"7,7\n8,8\ndone"),
        std::string("\"He said \\\"\nend\\\" \\\\\"done"), std::string("\"\"done"),
        std::string("\"\n\nEnd\n\"\ndone"), std::string("plain\nEnd game\nend\n7,7\ndone"),
        '"' + std::string(4074, 'x') + "\"14,14\ndone"}) {
    EXPECT_THAT(verbs_in("yxedittextdatabase " + comment + "\nend"),
                ElementsAre(Verb::kYxDatabase, Verb::kEnd))
        << comment;
  }
}

TEST(Commands, EndlessInputIsBoundedAndNeverEchoedRaw) {
  const auto noise = read_all("\x1b[2J\xff" + std::string(100'000, 'x'));
  ASSERT_EQ(noise.size(), 1U);
  EXPECT_LT(noise[0].text.size(), 120U);
  EXPECT_EQ(noise[0].text, printable(noise[0].text));
  EXPECT_THAT(verbs_in("TURN 7," + std::string(9000, '0') + "7"), ElementsAre(Verb::kMalformed));

  std::string block = "BOARD\n";
  for (int i = 0; i < 1000; ++i) block += "1,1,1\n";
  EXPECT_THAT(verbs_in(block + "DONE"), ElementsAre(Verb::kMalformed));
}

TEST(Replies, AreToldApart) {
  using enum Reply::Kind;
  EXPECT_EQ(read_reply("OK").kind, kOk);
  EXPECT_EQ(read_reply("7, 8").kind, kMove);
  EXPECT_EQ(read_reply("7, 8").point, (Point{7, 8}));
  EXPECT_EQ(read_reply("SUGGEST 1,2").kind, kSuggestion);
  EXPECT_EQ(read_reply("MESSAGE 7,8").kind, kRemark);
  EXPECT_EQ(read_reply("DEBUG").kind, kRemark);
  EXPECT_EQ(read_reply("ERROR no").kind, kRefusal);
  EXPECT_EQ(read_reply("UNKNOWN").kind, kRefusal);
  EXPECT_EQ(read_reply("7,8,9").kind, kOther);
}

TEST(Replies, ForbiddenPointsTakeFourDigitsEach) {
  EXPECT_EQ(write_forbidden(std::vector<Point>{{7, 9}, {3, 10}}), "FORBID 07090310.");
  EXPECT_EQ(write_forbidden({}), "FORBID .");
}

}  // namespace
}  // namespace inarow::protocol
