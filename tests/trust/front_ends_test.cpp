#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "front/console/console.hpp"
#include "front/json/router.hpp"
#include "front/terminal/page.hpp"
#include "play/runners.hpp"
#include "rules/notation.hpp"
#include "support/scratch_folder.hpp"

// One scenario through each front end, against the real engine: moves, a taken point, undo and
// redo, a hint, a change of sides, leaving, Continue and a resignation.
namespace inarow {
namespace {

struct Sitting {
  test::ScratchFolder folder;
  play::WaitingRunner runner;
  session::Session session{
      runner,
      {.play = {.seed = 5, .limits = {.nodes = 500}, .now = [] { return Clock::time_point{}; }},
       .data_folder = folder.path(),
       .config_folder = folder.path()}};
  /// All that the player was shown.
  std::string shown;

  [[nodiscard]] play::Game saved_game() const {
    const auto games = session.profile().games().list().games;
    EXPECT_EQ(games.size(), 1);
    return games.at(0).game;
  }
};

void play_in_console(Sitting& sitting) {
  std::istringstream in(
      "game renju\n1\nh8\nh8\na15\nundo\nredo\nundo\no15\nhint\nswap\nmenu\ncontinue\nresign\n0\n");
  std::ostringstream out;
  console::run_classic({sitting.session, in, out}, {});
  sitting.shown = out.str();
}

void play_in_terminal(Sitting& sitting) {
  terminal::Ui ui{sitting.session};
  terminal::PageStack pages(ui);
  const terminal::Canvas blank(80, 24, true);
  for (const char key :
       std::string("5  wwwwwwwaaaaaaa uru") + std::string(14, 'd') + " hc\x1b" + "cg") {
    pages.press({key == '\x1b' ? terminal::kEscape : key}, blank);
    pages.update();
    terminal::Canvas canvas = blank;
    pages.draw(canvas);
    sitting.shown += canvas.text();
  }
}

void play_in_json(Sitting& sitting) {
  json::Router router(sitting.session);
  const auto send = [&](const std::string& name, json::Json fields = json::Json::object()) {
    fields["command"] = name;
    const std::string body =
        router
            .handle(
                {"POST", "/api/command", {}, {{"content-type", "application/json"}}, fields.dump()})
            .body;
    sitting.shown += body;
    return json::Json::parse(body);
  };
  send("start", {{"preset", "renju"}});
  for (const char* point : {"h8", "h8", "a15"}) send("place", {{"point", point}});
  for (const char* name : {"undo", "redo", "undo"}) send(name);
  send("place", {{"point", "o15"}});
  send("hint");
  send("swap_sides");
  send("resume", {{"id", send("leave")["unfinished"]["id"]}});
  send("resign");
}

TEST(FrontEnds, PlayTheSameGameAndSayTheSameOfIt) {
  std::vector<std::pair<const char*, void (*)(Sitting&)>> fronts{{"console", play_in_console}};
  fronts.emplace_back("terminal", play_in_terminal);
  fronts.emplace_back("json", play_in_json);
  std::optional<play::Game> first;
  for (const auto& [name, play] : fronts) {
    SCOPED_TRACE(name);
    Sitting sitting;
    play(sitting);
    const play::Game game = sitting.saved_game();
    EXPECT_THAT(move_names(game.rules(), game.position().moves()),
                testing::MatchesRegex("h8 [a-o0-9]+ o15 [a-o0-9]+ [a-o0-9]+"));
    EXPECT_EQ(game.finish(), (play::Finish{play::Cause::kResignation, play::Seat::kTwo}));
    EXPECT_THAT(sitting.shown, testing::AllOf(testing::HasSubstr("h8 is already taken"),
                                              testing::HasSubstr("You resigned")));
    EXPECT_EQ(game, first.value_or(game));
    first = game;
  }
}

}  // namespace
}  // namespace inarow
