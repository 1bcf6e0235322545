#include <gmock/gmock.h>

#include <iostream>
#include <sstream>

#include "inarow/bot.hpp"

// These link to the shared library and see only include/inarow, as its users do.
namespace inarow::api {
namespace {

using testing::HasSubstr;

Game after(Game game, const std::string& moves) {
  std::istringstream names(moves);
  for (std::string name; names >> name;) {
    EXPECT_TRUE(game.play(game.point_named(name).value())) << name;
  }
  return game;
}

TEST(Game, KnowsItsGamesAndRefusesOthers) {
  EXPECT_EQ(Game().width(), 15);
  EXPECT_EQ(Game("tictactoe").k(), 3);
  for (const char* name : {"standard", "renju", "caro", "caro-exact"}) EXPECT_EQ(Game(name).k(), 5);
  const Game wide("gomoku", 26, 4, 4);
  EXPECT_EQ(wide.height(), 4);
  EXPECT_EQ(wide.legal_points().size(), 104);
  EXPECT_THROW(Game("chess"), std::invalid_argument);
  EXPECT_THROW(Game("gomoku", 27, 15), std::invalid_argument);
  EXPECT_THROW(Game("gomoku", 4, 4, 5), std::invalid_argument);
}

TEST(Game, NamesPointsFromTheBottomLeft) {
  const Game game;
  EXPECT_EQ(game.point_named("a1"), (Point{0, 14}));
  EXPECT_EQ(game.name_of({8, 0}), "i15");
  EXPECT_EQ(game.name_of({15, 0}), "");
  for (const char* name : {"", "p1", "a16", "h8h9", "--"}) EXPECT_FALSE(game.point_named(name));
}

TEST(Game, RefusesPointsThatAreTakenOrOffTheBoard) {
  Game game = after(Game(), "h8");
  for (const Point point : {Point{7, 7}, {-1, -1}, {15, 0}, {256, 256}, {0, 65536}}) {
    EXPECT_FALSE(game.play(point)) << point.x << "," << point.y;
  }
  EXPECT_EQ(game.at({7, 7}), Stone::kBlack);
  EXPECT_EQ(game.at({7 + 256, 7}), Stone::kNone);
  EXPECT_EQ(game.to_move(), Stone::kWhite);
}

TEST(Game, EndsAndIsTakenBackWithoutChangingItsCopies) {
  Game game = after(Game("tictactoe"), "a1 b1 a2 b2 a3");
  const Game copy = game;
  EXPECT_EQ(game.winner(), Stone::kBlack);
  EXPECT_FALSE(game.play({2, 2}));
  EXPECT_FALSE(game.pass());
  for (int move = 0; move < 5; ++move) EXPECT_TRUE(game.undo());
  EXPECT_FALSE(game.undo());
  EXPECT_FALSE(game.is_over());
  game = copy;
  EXPECT_TRUE(game.is_over());
}

TEST(Game, TwoPassesDraw) {
  Game game = after(Game("renju"), "h8");
  EXPECT_TRUE(game.pass() && game.pass());
  EXPECT_TRUE(game.is_over());
  EXPECT_EQ(game.winner(), Stone::kNone);
}

TEST(Game, RenjuForbidsBlackADoubleThree) {
  const std::string moves = "f8 a1 g8 a3 h9 a5 h10 a7";
  EXPECT_FALSE(after(Game("renju"), moves).is_legal({7, 7}));
  EXPECT_TRUE(after(Game("gomoku"), moves).is_legal({7, 7}));
}

TEST(Engine, ProvesAWinAndADraw) {
  Engine engine;
  const Limits limits{.time = std::chrono::milliseconds::max(), .nodes = 20'000};
  const Game game = after(Game(), "h8 g8 i8 a1 j8 a3 k8 a5");
  const Analysis win = engine.analyze(game, limits);
  EXPECT_EQ(win.verdict, Verdict::kWin);
  EXPECT_EQ(game.name_of(win.line.at(0)), "l8");
  EXPECT_EQ(engine.analyze(Game("tictactoe"), limits).verdict, Verdict::kDraw);
}

TEST(Engine, AStoppedSearchStillGivesALegalMove) {
  const std::stop_source source;
  source.request_stop();
  const Game game = after(Game(), "h8 i9");
  const auto found =
      Engine().analyze(game, {.time = std::chrono::hours(1), .stop = source.get_token()});
  EXPECT_TRUE(game.is_legal(found.line.at(0)));
  EXPECT_EQ(found.verdict, Verdict::kUnknown);
}

TEST(Engine, ALevelRepeatsItsMoveForASeed) {
  const Game game = after(Game(), "h8 i9 g9");
  const auto move = Engine().choose(game, 3, 42);
  EXPECT_TRUE(game.is_legal(move.value()));
  EXPECT_EQ(Engine().choose(game, 3, 42), move);
}

TEST(Engine, HasNoMoveInAFinishedGame) {
  const Game game = after(Game("tictactoe"), "a1 b1 a2 b2 a3");
  EXPECT_FALSE(Engine().choose(game, 5, 1));
  EXPECT_TRUE(Engine().analyze(game).line.empty());
}

std::string replies_of(const Bot& bot, const std::string& commands) {
  std::stringbuf in(commands);
  std::stringbuf out;
  auto* const keyboard = std::cin.rdbuf(&in);
  auto* const screen = std::cout.rdbuf(&out);
  run_gomocup(bot);
  std::cin.rdbuf(keyboard);
  std::cout.rdbuf(screen);
  return out.str();
}

TEST(Bot, IsShownTheBoardAndItsMoveIsSent) {
  const Bot bot{"mine", "1.2", "me", [](const Game& game, const Limits& limits) {
                  EXPECT_EQ(game.width(), 20);
                  EXPECT_EQ(game.at({3, 4}), Stone::kBlack);
                  EXPECT_LE(limits.time.count(), 2000);
                  return Point{5, 6};
                }};
  const auto replies = replies_of(bot, "ABOUT\nSTART 20\nINFO timeout_turn 2000\nTURN 3,4\n");
  EXPECT_THAT(replies, HasSubstr(R"(name="mine", version="1.2", author="me")"));
  EXPECT_THAT(replies, HasSubstr("\n5,6"));
}

TEST(Bot, AFaultIsReportedAndTheCentreIsPlayed) {
  const Bot wild{.choose = [](const Game&, const Limits&) { return Point{99, 0}; }};
  EXPECT_THAT(replies_of(wild, "START 15\nBEGIN\n"),
              testing::AllOf(HasSubstr("99,0 is not legal"), HasSubstr("\n7,7")));
  const Bot broken{
      .choose = [](const Game&, const Limits&) -> Point { throw std::runtime_error("no idea"); }};
  EXPECT_THAT(replies_of(broken, "START 15\nBEGIN\n"),
              testing::AllOf(HasSubstr("no idea"), HasSubstr("\n7,7")));
}

}  // namespace
}  // namespace inarow::api
