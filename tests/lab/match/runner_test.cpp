#include "lab/match/runner.hpp"

#include <gmock/gmock.h>

#include <set>

#include "lab/match/archive.hpp"
#include "lab/match/openings.hpp"
#include "os/child_process.hpp"
#include "records/read.hpp"
#include "support/positions.hpp"
#include "support/shell.hpp"

namespace inarow::match {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kMockEngine = INAROW_FIXTURES "/mock_engine.sh";

Entrant mock(const std::string& step = "", const std::string& action = "", int row = 0) {
  return {.kind = Entrant::Kind::kProgram,
          .description = "mock",
          .name = "mock",
          .command = {"sh", kMockEngine, step, action, std::to_string(row)},
          .turn_time = 60s};
}

/// One game from the empty board, against a mock that fills another row.
Setup one_game_of(const Entrant& black) {
  return {.entrants = {black, mock("", "", 9)}, .start_time = 60s, .opening_stones = 0, .games = 1};
}

Setup baseline_match(int games) {
  return {.rules = test::rules_of(Rule::kFreestyle, 7, 7),
          .entrants = {{Entrant::Kind::kExtendAndBlock, "extend-and-block", "a]\\b"},
                       {Entrant::Kind::kRandom, "random", "随机"}},
          .openings = {{{3, 3}}, {{1, 1}, {2, 2}}},
          .seed = 7,
          .games = games};
}

Setup swap2_round_robin(int games) {
  auto setup = baseline_match(games);
  setup.entrants.push_back({Entrant::Kind::kRandom, "random", "third"});
  setup.openings.clear();
  setup.opening_rule = OpeningRule::kSwap2;
  return setup;
}

Scoreboard played(const Setup& setup, const Observer& observer = {}) {
  Scoreboard scoreboard;
  run_match(setup, scoreboard, observer);
  return scoreboard;
}

/// What passes on one stream of the first entrant, with | after each line.
std::string lines_on(Channel wanted, const Setup& setup) {
  std::string lines;
  played(setup, {.trace = [&](int, const Entrant& entrant, Channel channel, std::string_view line) {
           if (channel == wanted && &entrant == setup.entrants.data()) lines.append(line) += '|';
         }});
  return lines;
}

std::map<int, std::vector<Move>> moves_by_game(const Scoreboard& scoreboard) {
  std::map<int, std::vector<Move>> moves;
  for (const GameResult& game : scoreboard.games()) moves[game.index] = game.moves;
  return moves;
}

TEST(Match, TellsAProgramItsLimitsAndThePosition) {
  auto setup = one_game_of(mock());
  setup.rules = test::rules_of(Rule::kRenju, 15, 12);
  setup.openings = {{{7, 7}, {8, 8}}};
  setup.folder = "/my files";
  setup.entrants[0].nodes = 500;
  setup.entrants[0].info = {{"style", "very bold"}};
  const std::string sent = lines_on(Channel::kInput, setup);
  const auto scoreboard = played(setup);
  EXPECT_THAT(sent, testing::StartsWith(
                        "RECTSTART 15,12|INFO rule 4|INFO timeout_turn 60000|INFO timeout_match 0|"
                        "INFO max_memory 367001600|INFO game_type 1|INFO folder /my files|"
                        "INFO thread_num 1|"
                        "INFO max_node 500|INFO style very bold|INFO time_left 2147483647|"
                        "BOARD|7,7,1|8,8,2|DONE|INFO time_left 2147483647|TURN 0,9|"));
  EXPECT_THAT(sent, testing::EndsWith("|TURN 3,9|END|"));
  EXPECT_EQ(scoreboard.games()[0].winner, Side::kBlack);
  EXPECT_EQ(scoreboard.games()[0].conclusion, Conclusion{Reason::kLine});
}

TEST(Match, LinesEndInCarriageReturnAndLineFeed) {
  const auto setup = one_game_of(mock("START", "echo OK; head -n 1 | tr '\\r\\n' RN >&2; exit"));
  EXPECT_EQ(lines_on(Channel::kErrors, setup), "INFO rule 0RN|");
}

TEST(Match, TracesStandardErrorToItsLastWordAndCutsAFlood) {
  EXPECT_EQ(lines_on(Channel::kErrors, one_game_of(mock("END", "printf 'a\\n  b' >&2; exit"))),
            "a|  b|");
  const std::string flood =
      lines_on(Channel::kErrors, one_game_of(mock("BEGIN", "seq 50000 >&2; exit")));
  EXPECT_THAT(flood, testing::StartsWith("...|49001|"));
  EXPECT_THAT(flood, testing::EndsWith("|50000|"));
}

/// The opener fills row 0 and the other row 9, once they have given these answers to SWAP2BOARD.
Setup swap2_game_of(const std::string& opens, const std::string& answers,
                    const std::string& chooses = "") {
  const std::string skip = "while read -r word _ && [ $word != DONE ]; do :; done; echo ";
  auto setup = one_game_of(mock("SWAP2BOARD", skip + "${later:-" + opens + "}; later=" + chooses));
  setup.entrants[1] = mock("SWAP2BOARD", skip + answers, 9);
  setup.opening_rule = OpeningRule::kSwap2;
  return setup;
}

TEST(Swap2, EachChoiceGivesTheColoursThatItShould) {
  struct Case {
    std::string answer, choice;
    int black;
    std::size_t opening;
    Move first_move;
  };
  for (const Case& one : std::vector<Case>{{"SWAP", "", 1, 3, {0, 0}},
                                           {"4,4", "", 0, 3, {4, 4}},
                                           {"4,4 5,4", "SWAP", 0, 5, {0, 9}},
                                           {"4,4 5,4", "6,6", 1, 5, {6, 6}}}) {
    const auto setup = swap2_game_of("7,7 8,7 9,7", one.answer, one.choice);
    const GameResult game = played(setup).games()[0];
    EXPECT_EQ(game.conclusion, Conclusion{Reason::kLine});
    EXPECT_EQ(game.entrants, (Pairing{one.black, 1 - one.black}));
    EXPECT_EQ(game.opening.size(), one.opening);
    EXPECT_EQ(game.moves.at(0), one.first_move);
  }
  EXPECT_THAT(
      lines_on(Channel::kInput, swap2_game_of("7,7 8,7 9,7", "SWAP")),
      HasSubstr("|SWAP2BOARD|DONE|INFO time_left 2147483647|BOARD|7,7,2|8,7,1|9,7,2|DONE|"));
}

TEST(Swap2, AWrongAnswerLoses) {
  const std::string three = "7,7 8,7 9,7";
  for (const auto& [setup, loser, detail] : std::vector<std::tuple<match::Setup, int, std::string>>{
           {swap2_game_of("SWAP", ""), 0, "SWAP"},
           {swap2_game_of("7,7 8,7", ""), 0, "7,7 8,7"},
           {swap2_game_of("7,7 8,7 7,7", ""), 0, "7,7 8,7 7,7"},
           {swap2_game_of(three, "8,7"), 1, "8,7"},
           {swap2_game_of(three, "-128,-128"), 1, "-128,-128"},
           {swap2_game_of(three, "1,1 2,2 3,3"), 1, "1,1 2,2 3,3"},
           {swap2_game_of(three, "1,1 2,2", "'3,3 4,4'"), 0, "3,3 4,4"}}) {
    const GameResult game = played(setup).games()[0];
    EXPECT_EQ(game.conclusion, (Conclusion{Reason::kIllegalMove, "SWAP2BOARD", detail}));
    EXPECT_EQ(game.losing_entrant(), loser) << detail;
  }
}

TEST(RoundRobin, EveryTwoPlayEachOpeningWithBothColours) {
  auto setup = baseline_match(4);
  setup.entrants.resize(4);
  std::set<std::pair<Pairing, Opening>> seen;
  const Scoreboard scoreboard = played(setup);
  for (const GameResult& game : scoreboard.games()) seen.emplace(game.entrants, game.opening);
  EXPECT_EQ(scoreboard.games().size(), 24U);
  EXPECT_EQ(seen.size(), 24U);
  EXPECT_EQ(scoreboard.results(3, 0).losses, scoreboard.results(0, 3).wins);
  EXPECT_EQ(scoreboard.results(3, 0).games(), 4);
}

TEST(Match, AProgramThatCrashesRefusesOrMovesIllegallyLosesAtThatStep) {
  const std::vector<std::pair<Entrant, Conclusion>> cases{
      {mock("START", "exit 3"), {Reason::kCrash, "START", "", 3}},
      {mock("START", "echo ERROR too big"), {Reason::kRefusal, "START", "ERROR too big"}},
      {mock("BEGIN", "echo oh no >&2; kill -KILL $$"), {Reason::kCrash, "BEGIN", "oh no", {}, 9}},
      {mock("TURN", "sleep 600 & exit 0"), {Reason::kCrash, "TURN", "", 0}},
      {mock("TURN", "exec >&-; sleep 600"), {Reason::kCrash, "TURN"}},
      {mock("TURN", "echo 0,9"), {Reason::kIllegalMove, "TURN", "0,9"}},
      {mock("BEGIN", "echo 15,0"), {Reason::kIllegalMove, "BEGIN", "15,0"}},
      {mock("BEGIN", "echo -128,-128"), {Reason::kIllegalMove, "BEGIN", "-128,-128"}},
      {{.kind = Entrant::Kind::kProgram, .command = {INAROW_FIXTURES "/absent"}},
       {Reason::kCannotStart, "START", "No such file or directory"}}};
  for (const auto& [entrant, conclusion] : cases) {
    const GameResult game = played(one_game_of(entrant)).games()[0];
    EXPECT_EQ(game.winner, Side::kWhite);
    EXPECT_EQ(game.conclusion, conclusion) << testing::PrintToString(entrant.command);
  }
}

TEST(Match, AProgramThatHangsOrBabblesLosesWhenItsTimeIsUp) {
  const std::vector<std::pair<std::string, Conclusion>> cases{
      {":", {Reason::kTimeout, "BEGIN"}},
      {"trap '' TERM; sleep 600", {Reason::kTimeout, "BEGIN"}},
      {"printf 7,7", {Reason::kTimeout, "BEGIN", "7,7"}},
      {"echo UNKNOWN what", {Reason::kRefusal, "BEGIN", "UNKNOWN what"}},
      {"yes blah", {Reason::kGibberish, "BEGIN", "blah"}}};
  auto setup = one_game_of(mock());
  setup.tolerance = 1ms;
  for (const auto& [action, conclusion] : cases) {
    setup.entrants[0] = mock("BEGIN", action);
    Conclusion found;
    // On a busy machine the mock may not have spoken yet when a short time is up.
    for (Milliseconds time = 50ms; found != conclusion && time < 20s; time *= 4) {
      setup.entrants[0].turn_time = time;
      found = played(setup).games()[0].conclusion;
    }
    EXPECT_EQ(found, conclusion) << action;
  }
  setup.entrants[0] = mock("START", ":");
  setup.start_time = 50ms;
  EXPECT_EQ(played(setup).games()[0].conclusion, (Conclusion{Reason::kTimeout, "START"}));
}

TEST(Match, AGameClockRunsOutOverSeveralMoves) {
  // Black dawdles over each INFO line, and there is one before every move.
  auto setup = one_game_of(mock("INFO", "sleep 0.05"));
  setup.rules = test::rules_of(Rule::kFreestyle, 26, 26, 26);
  setup.clock = 500ms;
  setup.tolerance = 1ms;
  const GameResult game = played(setup).games()[0];
  EXPECT_EQ(game.conclusion.reason, Reason::kTimeout);
  EXPECT_LT(game.moves.size(), 20U);
}

TEST(Match, ToleratesBannersSuggestionsAndRefusedSettings) {
  for (const Entrant& entrant :
       {mock("START", "echo Welcome; echo OK"), mock("INFO", "echo UNKNOWN key"),
        mock("BEGIN", "echo SUGGEST 0,0; read -r _ point _; echo $point; column=1"),
        mock("END", "sleep 600")}) {
    EXPECT_EQ(played(one_game_of(entrant)).tally().results().wins, 1) << entrant.command[3];
  }
}

TEST(Match, AForbiddenMoveLosesAndALongGameIsDrawn) {
  auto setup = one_game_of(mock("DONE", "echo 7,7"));
  setup.rules = RuleSet::usual(Rule::kRenju);
  setup.openings = {test::after(setup.rules, "f8 a1 g8 a3 h9 a5 h10 a7").moves()};
  EXPECT_EQ(played(setup).games()[0].conclusion,
            (Conclusion{Reason::kForbiddenMove, "BOARD", "7,7"}));
  setup = one_game_of(mock());
  setup.draw_after = 4;
  EXPECT_EQ(played(setup).games()[0].conclusion.reason, Reason::kMoveLimit);
  setup.rules = RuleSet::tictactoe();
  setup.draw_after.reset();
  setup.entrants.assign(2, {.kind = Entrant::Kind::kLevel, .level = 5});
  EXPECT_EQ(played(setup).games()[0].conclusion.reason, Reason::kNoMoveLeft);
}

TEST(Match, PairsShareAnOpeningAndConcurrencyChangesNoGame) {
  auto setup = baseline_match(7);
  const Scoreboard alone = played(setup);
  for (const GameResult& game : alone.games()) {
    EXPECT_EQ(game.opening, setup.openings[game.index / 2 % 2]);
  }
  EXPECT_GT(alone.tally().results().wins, 4);
  setup.concurrency = 3;
  EXPECT_EQ(moves_by_game(played(setup)), moves_by_game(alone));
}

TEST(Match, StopsWhenTheSequentialTestDecides) {
  auto setup = baseline_match(1000);
  setup.test = {0, 200};
  const Scoreboard scoreboard = played(setup);
  EXPECT_LT(scoreboard.games().size(), 60U);
  EXPECT_TRUE(sequential_test(scoreboard.tally().pairs(), *setup.test).accepts_elo1());
}

TEST(Match, AResumedMatchEqualsAnUnbrokenOne) {
  for (const auto& setup : {baseline_match(8), swap2_round_robin(3)}) {
    std::stop_source stop;
    std::string saved;
    Scoreboard first_part;
    run_match(setup, first_part,
              {.game_finished =
                   [&](const Scoreboard& now) {
                     if (now.games().size() == 5) stop.request_stop();
                   },
               .save = [&](const Scoreboard& now) { saved = match_json(setup, now); }},
              stop.get_token());
    Scoreboard resumed = read_match_json(saved, setup).value().scoreboard;
    EXPECT_EQ(resumed.games(), first_part.games());
    EXPECT_EQ(resumed.games().size(), 5U);
    run_match(setup, resumed);
    EXPECT_EQ(moves_by_game(resumed), moves_by_game(played(setup)));
  }
}

TEST(Archive, ARenjuMatchSavedWithoutAMoveLimitGoesOnWithoutOne) {
  auto setup = baseline_match(2);
  setup.rules = RuleSet::usual(Rule::kRenju);
  const std::string unlimited = match_json(setup, {});
  setup.draw_after = usual_draw_after(setup.rules);
  EXPECT_EQ(read_match_json(unlimited, setup).value().setup.draw_after, std::nullopt);
  EXPECT_EQ(read_match_json(match_json(setup, {}), setup).value().setup.draw_after, 200);
  setup.draw_after = 100;
  EXPECT_EQ(read_match_json(unlimited, setup).error().field, "setup/draw_after");
}

TEST(Archive, ReadsVersionTwo) {
  const std::string text = test::read_text(INAROW_FIXTURES "/match-v2.json");
  const SavedMatch saved = read_match_json(text, swap2_round_robin(1)).value();
  ASSERT_EQ(saved.scoreboard.games().size(), 3U);
  EXPECT_EQ(saved.scoreboard.games()[1].entrants, (Pairing{2, 0}));
  EXPECT_EQ(saved.scoreboard.results(0, 2), Results{.wins = 1});
  EXPECT_EQ(read_match_json(text, baseline_match(1)).error().kind, ArchiveError::Kind::kOtherSetup);
}

TEST(Archive, ReadsVersionOneAndRefusesAnythingElse) {
  const std::string text = test::read_text(INAROW_FIXTURES "/match-v1.json");
  const auto setup = baseline_match(2);
  const SavedMatch saved = read_match_json(text, setup).value();
  EXPECT_EQ(saved.setup.seed, 7U);
  EXPECT_EQ(saved.scoreboard.tally().pairs(), (PairCounts{0, 0, 0, 0, 1}));
  EXPECT_EQ(saved.scoreboard.games()[1].conclusion,
            (Conclusion{Reason::kCrash, "TURN", "oh no", {}, 11}));

  const auto error_with = [&](std::string_view before, std::string_view after) {
    std::string changed = text;
    const auto result =
        read_match_json(changed.replace(text.find(before), before.size(), after), setup);
    return result ? std::nullopt : std::optional(result.error());
  };
  EXPECT_EQ(error_with("\"version\": 1", "\"version\": 3").value().kind,
            ArchiveError::Kind::kNewerVersion);
  EXPECT_EQ(error_with("\"threads\":1", "\"threads\":2").value().field, "setup/players/0/threads");
  for (const auto& [before, after] :
       std::vector<std::pair<std::string, std::string>>{{"\"number\":2", "\"number\":1"},
                                                        {"\"number\":2", "\"number\":4294967298"},
                                                        {"\"opening\":\"d4", "\"opening\":\"z9"},
                                                        {"\"black\":1", "\"black\":0"},
                                                        {"\"crash\"", "\"boom\""},
                                                        {"\"white\"", "null"},
                                                        {"\"gomoku\"", std::string(100'000, '[')},
                                                        {"\n  ]\n}", ""}}) {
    EXPECT_EQ(error_with(before, after).value().kind, ArchiveError::Kind::kDamaged) << before;
  }
}

TEST(Archive, SgfReadsBackWithNamesAndResults) {
  const auto setup = baseline_match(2);
  const Scoreboard scoreboard =
      read_match_json(test::read_text(INAROW_FIXTURES "/match-v1.json"), setup).value().scoreboard;
  auto collection = records::read_records(match_sgf(setup, scoreboard)).value();
  ASSERT_EQ(collection.games.size(), 2U);
  EXPECT_EQ(records::take_game(collection, 0).value().position.outcome().winner, Side::kBlack);
  const records::Record& second = collection.games[1];
  EXPECT_EQ(second.header("PB"), "随机");
  EXPECT_EQ(second.header("PW"), "a]\\b");
  EXPECT_EQ(second.header("RE"), "W+F");
  EXPECT_THAT(second.comment(second.main_line_end()), HasSubstr("crash TURN oh no"));
}

TEST(Openings, AreLegalDifferentAndRepeatable) {
  for (const RuleSet& rules :
       {RuleSet::usual(Rule::kRenju), test::rules_of(Rule::kCaro, 12, 9, 4)}) {
    const match::Setup setup{.rules = rules, .seed = 3};
    const auto openings = generate_openings(setup, 3, {.nodes = 2000});
    EXPECT_EQ(std::set(openings.begin(), openings.end()).size(), 3U);
    EXPECT_EQ(openings[2], generate_opening(setup, 2, {.nodes = 2000}));
    for (std::size_t i = 0; i < openings.size(); ++i) {
      EXPECT_EQ(test::after(rules, move_names(rules, openings[i])).stone_count(), 3 + i);
    }
  }
  EXPECT_THAT(generate_openings({.rules = RuleSet::tictactoe()}, 5, {}), ElementsAre(Opening{}));
}

TEST(CommandLine, SplitsAtSpacesOutsideQuotes) {
  EXPECT_THAT(os::split_command_line(R"( a  "b 'c" d\ e '\' "" )"),
              ElementsAre("a", "b 'c", "d e", "\\", ""));
  EXPECT_TRUE(os::split_command_line("a 'b").empty());
}

}  // namespace
}  // namespace inarow::match
