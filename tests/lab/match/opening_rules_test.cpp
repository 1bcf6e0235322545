#include <gmock/gmock.h>

#include "lab/match/archive.hpp"
#include "records/opening_headers.hpp"
#include "records/read.hpp"

namespace inarow::match {
namespace {

Setup levels_under(OpeningRule rule) {
  Setup setup{
      .rules = RuleSet::usual(Rule::kRenju), .draw_after = 9, .opening_rule = rule, .games = 2};
  setup.entrants = {
      {.kind = Entrant::Kind::kLevel, .name = "chooser", .level = 2, .nodes = 300},
      {.kind = Entrant::Kind::kLevel, .name = "dice", .level = 2, .opens_at_random = true}};
  return setup;
}

TEST(OpeningRules, LevelsPlayEachAndTheFilesKeepEveryStep) {
  for (const OpeningRule rule : std::span(kOpeningRules).subspan(1)) {
    SCOPED_TRACE(opening_rule_name(rule));
    const auto setup = levels_under(rule);
    Scoreboard scoreboard;
    run_match(setup, scoreboard);
    EXPECT_EQ(read_match_json(match_json(setup, scoreboard), setup).value().scoreboard.games(),
              scoreboard.games());
    const auto saved = records::read_records(match_sgf(setup, scoreboard), {}).value();
    ASSERT_EQ(scoreboard.games().size(), 2U);
    for (const GameResult& game : scoreboard.games()) {
      EXPECT_FALSE(game.conclusion.is_fault());
      const OpeningState opening = records::opening_of(saved.games.at(game.index)).value();
      EXPECT_TRUE(opening.is_done());
      EXPECT_EQ(opening.actions(), game.steps);
      EXPECT_EQ(game.entrant_playing(opening.side_of(Role::kOpener)), game.index);
    }
  }
}

TEST(OpeningRules, ResultsWhoseStepsBreakTheRuleAreDamaged) {
  const auto setup = levels_under(OpeningRule::kRif);
  Scoreboard scoreboard;
  run_match(setup, scoreboard);
  std::string text = match_json(setup, scoreboard);
  text.replace(text.find(R"("steps":"h8)"), 11, R"("steps":"h7)");
  EXPECT_EQ(read_match_json(text, setup).error().kind, ArchiveError::Kind::kDamaged);
}

}  // namespace
}  // namespace inarow::match
