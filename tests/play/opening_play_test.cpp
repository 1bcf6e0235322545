#include <gmock/gmock.h>

#include "play/runners.hpp"
#include "play/save_format.hpp"
#include "records/read.hpp"
#include "records/sgf.hpp"
#include "support/scripted_table.hpp"

namespace inarow::play {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class OpeningPlay : public testing::Test, public test::ScriptedTable {
 protected:
  static constexpr RuleSet kBoard = RuleSet::usual(Rule::kRenju);

  void start_for_two(OpeningRule rule, std::optional<TimeControl> clock = {}) {
    controller.start(Game({.rules = kBoard, .two_players = true, .opening = rule, .clock = clock}));
  }

  /// People do these, written as "h8 white 3".
  void act(std::string_view words) {
    for (const auto word : split(words, " ")) {
      ASSERT_TRUE(test::answer_prompt(controller, test::opening_action(game().opening(), word)))
          << word;
    }
  }

  [[nodiscard]] std::string marked(MarkKind kind) const {
    return test::marked(controller.view().scene, kind);
  }
};

TEST_F(OpeningPlay, TheIncrementIsPaidOnceATurn) {
  start_for_two(OpeningRule::kSoosorv8, TimeControl{60s, 3s});
  act("h8 h9");
  EXPECT_THAT(controller.view().clocks, ElementsAre(60s, 60s));
  act("i9 white g7 3");
  EXPECT_THAT(controller.view().clocks, ElementsAre(63s, 63s));
  act("black i7 g9 j10 g9");
  EXPECT_THAT(controller.view().clocks, ElementsAre(66s, 63s));
  act("a1");
  EXPECT_THAT(controller.view().clocks, ElementsAre(66s, 66s));
}

TEST_F(OpeningPlay, TheSceneShowsTheZoneTheOffersAndWhatIsLikeThem) {
  start_for_two(OpeningRule::kRif);
  EXPECT_EQ(controller.view().scene.zone, points("h8"));
  act("h8");
  EXPECT_EQ(controller.view().scene.zone.size(), 9);
  act("h9 h7 white h6 g8");
  EXPECT_EQ(marked(MarkKind::kOffer), "g8");
  EXPECT_EQ(marked(MarkKind::kAlike), "i8 g7 i7");
  EXPECT_EQ(controller.place(points("i7")[0]).error().opening.like, points("g8")[0]);
  act("g9");
  EXPECT_EQ(controller.view().scene.zone, points("g8g9"));
  act("g9");
  EXPECT_THAT(controller.view().scene.marks, testing::IsEmpty());
}

TEST_F(OpeningPlay, UndoTakesBackTheComputersWholeTurnAndOneOwnOffer) {
  controller.start(Game({.rules = kBoard, .opening = OpeningRule::kSoosorv8}));
  act("h8 h9 i9");
  answer("white g7 2");
  act("black i7 g9");
  answer("g9");
  answer("a1");
  const Game played = game();
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(marked(MarkKind::kOffer), "i7");
  ASSERT_TRUE(controller.undo() && controller.undo() && controller.undo());
  EXPECT_EQ(moves(), "h8 h9");
  EXPECT_FALSE(game().opening().has_colours());
  while (controller.redo()) {
  }
  EXPECT_EQ(game(), played);
}

TEST_F(OpeningPlay, EveryStepOfEveryRuleIsSavedAndExported) {
  Random random(3);
  for (const OpeningRule rule : kOpeningRules) {
    for (int round = 0; round < 2; ++round) {
      start_for_two(rule, TimeControl{60s, 1s});
      while (!game().opening().is_done()) {
        now += Milliseconds(random.below(900));
        ASSERT_TRUE(test::answer_prompt(controller, random.pick(game().opening().legal_actions())));
        if (random.chance(0.2)) std::ignore = controller.undo();
        if (game().actions().empty()) continue;
        const SavedGame saved = store.find(controller.view().id).value();
        ASSERT_EQ(saved.game, game());
        controller.resume(saved);
        const auto sgf = records::write_sgf(controller.autosave().file().export_record(game()));
        const auto record = records::read_sgf(sgf, {}).value().games.front();
        ASSERT_EQ(recorded_game(record, game().position()).opening(), game().opening()) << sgf;
      }
    }
  }
}

TEST_F(OpeningPlay, VersionTwoOfASaveIsReadAndWrittenAsPinned) {
  const std::string pinned = test::read_text(INAROW_FIXTURES "/save-v2.sgf");
  const SaveContent content = read_save(pinned).value();
  EXPECT_EQ(content.game.opening(),
            test::opening_after(OpeningRule::kSoosorv8, "h8 h9 i9 white g7 2 white i7 g9 g9"));
  EXPECT_EQ(content.game.finish(), Finish{Cause::kAgreement});
  // Line breaks and the program's version are free to change.
  const auto essence = [](std::string sgf) {
    std::erase(sgf, '\n');
    return sgf.substr(sgf.find("PB["));
  };
  EXPECT_EQ(essence(records::write_sgf(record_of(content))), essence(pinned));
}

TEST_F(OpeningPlay, AFreeGameIsStillSavedAsVersionOne) {
  start_for_two(OpeningRule::kFree);
  act("h8");
  EXPECT_EQ(record_of({game()}).header("XV"), "1");
}

TEST_F(OpeningPlay, TheComputerPlaysEitherRoleOfEveryRule) {
  WaitingRunner engine;
  Controller table(engine, store, {.seed = 1, .limits = {.nodes = 300}});
  Random random(4);
  for (const OpeningRule rule : kOpeningRules) {
    for (const Seat opener : kSeats) {
      table.start(Game({.rules = kBoard, .level = 1, .opener = opener, .opening = rule}));
      for (int step = 0; step < 40 && !table.game().opening().is_done(); ++step) {
        if (table.is_thinking()) {
          table.update();
        } else {
          ASSERT_TRUE(
              test::answer_prompt(table, random.pick(table.game().opening().legal_actions())));
        }
      }
      EXPECT_TRUE(table.game().opening().is_done()) << opening_rule_name(rule);
    }
  }
}

TEST_F(OpeningPlay, APassWaitsForTheOpeningIsUndoneAloneAndTwoDraw) {
  start_for_two(OpeningRule::kSwap1);
  EXPECT_EQ(controller.pass().error().kind, CommandErrorKind::kInOpening);
  act("h8 white");
  ASSERT_TRUE(controller.pass() && controller.pass());
  EXPECT_EQ(game().position().outcome().ending, Ending::kTwoPasses);
  ASSERT_TRUE(controller.undo());
  EXPECT_EQ(moves(), "h8 --");
  controller.start(Game({RuleSet::tictactoe()}));
  EXPECT_FALSE(controller.pass());
}

TEST_F(OpeningPlay, ADrawTakesTwoPeopleWhoBothAgree) {
  controller.start(Game());
  EXPECT_EQ(controller.offer_draw().error().kind, CommandErrorKind::kNeedsTwoPeople);
  start_for_two(OpeningRule::kFree);
  EXPECT_FALSE(controller.choose(ActionKind::kAgreeDraw));
  ASSERT_TRUE(controller.offer_draw() && controller.choose(ActionKind::kDeclineDraw));
  EXPECT_FALSE(controller.choose(ActionKind::kAgreeDraw));
  ASSERT_TRUE(controller.offer_draw());
  act("h8");
  EXPECT_FALSE(controller.choose(ActionKind::kAgreeDraw));
  ASSERT_TRUE(controller.offer_draw() && controller.choose(ActionKind::kAgreeDraw));
  EXPECT_EQ(store.list().games.at(0).game.finish(), Finish{Cause::kAgreement});
  ASSERT_TRUE(controller.undo());
  EXPECT_FALSE(game().is_over());
}

TEST_F(OpeningPlay, AGameFromAnOpeningHasItsNextStepAheadAndFullClocks) {
  play::Setup setup{
      .rules = kBoard, .opening = OpeningRule::kTaraguchi10, .clock = TimeControl{60s, 3s}};
  const Game laid = game_after(setup, points("h8h9i9")).value();
  EXPECT_EQ(laid.opening().prompt().ask, Ask::kChoose);
  EXPECT_EQ(laid.to_act(), Seat::kTwo);
  for (const Seat seat : kSeats) EXPECT_EQ(laid.clock(seat), 60s);
  setup.opening = OpeningRule::kPro;
  EXPECT_FALSE(game_after(setup, points("h8h9i9")));
}

}  // namespace
}  // namespace inarow::play
