#include "records/reading.hpp"

namespace inarow::records {
namespace {

using testing::HasSubstr;

/// The board's width, each side's stones, and who is to move.
std::string stones_in(std::string_view text) {
  const auto game = read_game(text);
  if (!game) return reading(text);
  const Position& position = game->position;
  std::array<std::vector<Move>, 2> stones;
  for (const Stone& stone : position.stones()) stones[index_of(stone.side)].push_back(stone.point);
  return std::to_string(position.rules().width()) + " " +
         move_names(position.rules(), stones[0], "") + "/" +
         move_names(position.rules(), stones[1], "") +
         (position.to_move() == Side::kBlack ? " B" : " W");
}

TEST(Diagram, OrdinaryDrawingsGiveTheSameStones) {
  for (const char* text : {
           "5 . . . . .\n4 . X . . .\n3 . . X O .\n2 . . . . .\n1 . . . . .\n  a b c d e\n",
           "  A B C D E\r\n5 . . . . . 5\r\n4 . x . . . 4\r\n3 . . x(o). 3\r\n2 . . . . . 2\r\n1 . "
           ". . . . 1",
           "A problem\n\n.....\n.X...\n..XO.\n.....\n.....\n",
           "+-----------+\n| . . . . . |\n| . @ . . . |\n| . . @ O . |\n| . . . + . |\n| . . . . . "
           "|\n+-----------+",
           "┌┬┬┬┐\n├●┼┼┤\n├┼●○┤\n├┼┼┼┤\n└┴┴┴┘",
           "1 . . . . .\n2 . . . . .\n3 . . * O .\n4 . * . . .\n5 . . . . .",
       }) {
    EXPECT_EQ(stones_in(text), "5 b4c3/d3 W") << text;
  }
}

TEST(Diagram, ACaptionSaysWhoIsToMove) {
  EXPECT_EQ(stones_in("X..\n.O.\n...\nWhite to play"), "3 a3/b2 W");
}

TEST(Diagram, APartOfABoardKeepsItsNames) {
  EXPECT_EQ(stones_in("9 . . O\n8 . X .\n7 . . .\n  g h i"), "15 h8/i9 B");
}

TEST(Diagram, ADamagedRowIsNamed) {
  EXPECT_THAT(stones_in(".....\n.X..\n.....\n.....\n....."), HasSubstr("line 2: this row"));
  EXPECT_THAT(stones_in(".....\n.X.Q.\n.....\n.....\n....."), HasSubstr("line 2: unexpected"));
}

TEST(StoneLists, BracesOrColoursSetUpStones) {
  EXPECT_EQ(stones_in("H8I9\n{F6G7}{K4L4}"), "15 h8g7f6/i9k4l4 B");
  EXPECT_EQ(stones_in("{F6G7}{K4L4}\nH8I9"), "15 h8g7f6/i9k4l4 B");
  EXPECT_EQ(stones_in("{h8, g7} {}"), "15 h8g7/ W");
  EXPECT_EQ(stones_in("Black: h8 g7\nWhite: i9 k4"), "15 h8g7/i9k4 B");
  EXPECT_THAT(stones_in("h8 {f6g7}"), HasSubstr("two lists"));
}

}  // namespace
}  // namespace inarow::records
