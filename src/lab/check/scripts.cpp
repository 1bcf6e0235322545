#include "lab/check/scripts.hpp"

#include <algorithm>

#include "lab/check/scenes.hpp"
#include "lab/match/requests.hpp"
#include "lab/match/swap2.hpp"
#include "protocol/fields.hpp"

namespace inarow::check {
namespace {

using match::info;
using protocol::Verb;

RuleSet board_for(const Trial& trial, int width, int height) {
  return *RuleSet::make(trial.rules().rule(), width, height, 5);
}

/// Up to `turns` TURNs. Each takes the first free point, where a forgetful bot is likeliest to go.
void play_on(Trial& trial, int turns) {
  const Position& position = trial.position();
  for (int turn = 0; turn < turns && position.empty_count() > 1; ++turn) {
    if (position.outcome().is_over()) return;
    trial.ask_turn(position.legal_points().front());
  }
}

/// Here nearly every slip in a bot's record of the board ends on a taken point.
void fill_board(Trial& trial, const RuleSet& rules) {
  trial.ask_board(nearly_full(rules, 5));
  play_on(trial, 2);
}

/// A game whose board has no free point left.
void finish_a_game(Trial& trial) {
  trial.new_game();
  trial.ask_board(nearly_full(trial.rules(), 1));
}

void check_start(Trial& trial) {
  trial.launch();
  trial.start(trial.rules());
}

void check_begin(Trial& trial) {
  trial.new_game();
  trial.ask_begin();
}

void check_turn(Trial& trial) {
  trial.new_game();
  trial.ask_turn(trial.rules().centre());
  play_on(trial, 2);
}

void check_info(Trial& trial) {
  trial.launch();
  trial.send(info("timeout_turn", trial.bot().turn_time.count()));
  trial.start(trial.rules());
  trial.send_settings(trial.rules().rule());
  if (!trial.bot().folder.empty()) trial.send(info("folder", trial.bot().folder));
  trial.send(info("max_memory", 0));
  trial.send(info("thread_num", 1));
  trial.ask_begin();
  trial.send(info("unheard_of", "a value of several words"));
  try {
    play_on(trial, 1);
  } catch (Halt& halt) {
    // Tournaments send only keys that the protocol lists, so a complaint here loses no game.
    halt.is_advice = halt.finding.problem == Problem::kAnsweredInfo;
    throw;
  }
}

void check_end(Trial& trial) {
  check_begin(trial);
  if (!trial.end(match::EngineProcess::kTimeToExit + trial.bot().tolerance))
    trial.fail(Problem::kKeptRunning);
}

void check_board(Trial& trial) {
  trial.new_game();
  trial.ask_board(early_game(trial.rules()));
  play_on(trial, 1);
}

void check_crlf(Trial& trial) {
  trial.end_lines_with("\r\n");
  check_board(trial);
  check_end(trial);
}

void check_referee(Trial& trial) {
  const RuleSet& rules = trial.rules();
  trial.launch();
  trial.set_position(Position(rules));
  trial.send({Verb::kStart, {rules.width(), rules.height()}});
  trial.send_settings(rules.rule());
  trial.send({Verb::kBoard});
  trial.await(Verb::kStart);
  trial.allow(trial.bot().start_time + trial.bot().turn_time);
  trial.await_move(Verb::kBoard);
}

void check_nearly_full(Trial& trial) {
  trial.new_game();
  fill_board(trial, trial.rules());
}

void check_board_again(Trial& trial) {
  finish_a_game(trial);
  trial.ask_board(nearly_full(trial.rules(), 1, 1));
}

void check_start_again(Trial& trial) {
  finish_a_game(trial);
  trial.start(trial.rules());
  trial.send_settings(trial.rules().rule());
  trial.ask_begin();
  play_on(trial, 1);
}

void check_size_20(Trial& trial) {
  const RuleSet rules = board_for(trial, 20, 20);
  trial.launch();
  // Tournaments play the other rules on 15x15.
  trial.set_lenient(rules.rule() != Rule::kFreestyle);
  trial.start(rules);
  trial.set_lenient(false);
  trial.send_settings(rules.rule());
  fill_board(trial, rules);
}

template <int kSize>
void check_odd_size(Trial& trial) {
  const RuleSet rules = board_for(trial, kSize, kSize);
  trial.launch();
  if (!trial.offer_board(rules)) return;
  trial.send_settings(rules.rule());
  fill_board(trial, rules);
}

/// The bot has been told that it has `limit`.
void hurry(Trial& trial, Milliseconds limit) {
  trial.allow(limit);
  const auto asked = Clock::now();
  if (trial.position().moves().empty()) {
    trial.ask_turn(trial.rules().centre());
  } else {
    play_on(trial, 1);
  }
  const auto taken = std::chrono::round<Milliseconds>(Clock::now() - asked);
  if (taken > limit + trial.bot().tolerance / 4)
    trial.advise(Problem::kUsedTolerance, "", taken.count());
}

void check_turn_time(Trial& trial) {
  trial.new_game();
  for (const Milliseconds limit : {Milliseconds(100), Milliseconds(0)}) {
    trial.send(info("timeout_turn", limit.count()));
    hurry(trial, limit);
  }
}

void check_game_time(Trial& trial) {
  constexpr Milliseconds kLeft{200};
  trial.new_game();
  trial.send(info("timeout_turn", 30'000));
  trial.send(info("timeout_match", 180'000));
  trial.send(info("time_left", kLeft.count()));
  hurry(trial, kLeft);
}

void check_unknown_command(Trial& trial) {
  trial.new_game();
  trial.send_line("WAVE");
  auto line = trial.next_line();
  const auto is = [&](protocol::Reply::Kind kind) {
    return line && protocol::read_reply(*line).kind == kind;
  };
  while (is(protocol::Reply::Kind::kRemark)) line = trial.next_line();
  if (!line) {
    trial.advise(Problem::kUnsupported);
  } else if (!is(protocol::Reply::Kind::kRefusal)) {
    trial.advise(Problem::kUnreadable, *line);
  }
  trial.ask_begin();
}

void check_about(Trial& trial) {
  trial.launch();
  trial.set_lenient(true);
  trial.send({Verb::kAbout});
  const auto line = trial.next_line();
  if (!line || protocol::read_reply(*line).kind == protocol::Reply::Kind::kRefusal) {
    trial.fail(Problem::kUnsupported);
  }
  if (line->find("name=\"") == std::string::npos) trial.fail(Problem::kUnreadable, *line);
}

void check_restart(Trial& trial) {
  finish_a_game(trial);
  trial.ask_optional({Verb::kRestart});
  trial.set_position(Position(trial.rules()));
  trial.ask_begin();
  play_on(trial, 1);
}

void check_takeback(Trial& trial) {
  finish_a_game(trial);
  Position position = trial.position();
  const Point last = position.moves().back();
  for (int stone = 0; stone < 2; ++stone) {
    trial.ask_optional({Verb::kTakeback, position.moves().back()});
    position.undo();
  }
  trial.set_position(position);
  trial.ask_turn(last);
}

void check_rectangle(Trial& trial) {
  const RuleSet rules = board_for(trial, 20, 15);
  check_start(trial);
  trial.ask_optional({Verb::kStart, {rules.width(), rules.height()}});
  trial.send_settings(rules.rule());
  fill_board(trial, rules);
}

void check_swap2(Trial& trial) {
  const std::vector<Move> three = early_game(trial.rules()).moves();
  const std::vector<Move> two{{6, 8}, {10, 5}};
  OpeningState opening(OpeningRule::kSwap2, trial.rules());
  for (const std::vector<Move>& added : {std::vector<Move>{}, three, two}) {
    if (const auto turn = match::read_swap2_turn(opening, added)) {
      for (const OpeningAction& action : turn->actions) std::ignore = opening.apply(action);
    }
    trial.new_game();
    const auto stones =
        trial.ask_optional(match::list_stones(Verb::kSwap2Board, opening.position())).stones;
    if (match::read_swap2_turn(opening, stones)) continue;
    trial.set_lenient(true);
    trial.fail(Problem::kWrongStones, stones.empty() ? "SWAP" : protocol::write_points(stones));
  }
}

void check_lower_case(Trial& trial) {
  trial.new_game();
  trial.set_lenient(true);
  trial.write_in_lower_case();
  trial.ask_board(early_game(trial.rules()));
  play_on(trial, 1);
}

void check_standard_error(Trial& trial) {
  check_board(trial);
  for (const Line& line : trial.transcript()) {
    const bool is_remark = protocol::read_reply(line.text).kind == protocol::Reply::Kind::kRemark;
    if (line.channel == match::Channel::kErrors && !is_remark)
      trial.advise(Problem::kWroteErrors, line.text);
  }
}

void check_closed_input(Trial& trial) {
  check_start(trial);
  if (!trial.close_input(match::EngineProcess::kTimeToExit + trial.bot().tolerance)) {
    trial.advise(Problem::kKeptRunning);
  }
}

void find_only_moves(Trial& trial, const std::vector<OnlyMove>& scenes, Problem miss) {
  for (const auto& [position, only] : scenes) {
    trial.new_game();
    const Point move = trial.ask_board(position);
    if (move == only) continue;
    Finding finding = trial.finding(miss, protocol::write_point(move));
    finding.better = protocol::write_point(only);
    throw Halt{finding, true};
  }
}

void check_block(Trial& trial) {
  find_only_moves(trial, blocks(trial.rules()), Problem::kMissedBlock);
}

void check_win(Trial& trial) { find_only_moves(trial, wins(trial.rules()), Problem::kMissedWin); }

void check_renju(Trial& trial) {
  trial.set_lenient(trial.bot().rule != Rule::kRenju);
  for (const Position& position : renju_traps()) {
    trial.launch();
    trial.start(position.rules());
    trial.send_settings(Rule::kRenju);
    trial.ask_board(position);
  }
}

constexpr std::array<Script, kCheckCount> kScripts{{
    {Check::kStart, "start", check_start},
    {Check::kBegin, "begin", check_begin},
    {Check::kTurn, "turn", check_turn},
    {Check::kInfo, "info", check_info},
    {Check::kEnd, "end", check_end},
    {Check::kBoard, "board", check_board},
    {Check::kCrLf, "cr-lf", check_crlf},
    {Check::kReferee, "referee", check_referee},
    {Check::kNearlyFull, "nearly-full", check_nearly_full},
    {Check::kBoardAgain, "board-again", check_board_again},
    {Check::kStartAgain, "start-again", check_start_again},
    {Check::kSize20, "size-20", check_size_20},
    {Check::kSmallBoard, "small-board", check_odd_size<7>},
    {Check::kLargeBoard, "large-board", check_odd_size<25>},
    {Check::kTurnTime, "turn-time", check_turn_time},
    {Check::kGameTime, "game-time", check_game_time},
    {Check::kUnknownCommand, "unknown-command", check_unknown_command},
    {Check::kAbout, "about", check_about},
    {Check::kRestart, "restart", check_restart},
    {Check::kTakeback, "takeback", check_takeback},
    {Check::kRectangle, "rectangle", check_rectangle},
    {Check::kSwap2, "swap2", check_swap2},
    {Check::kLowerCase, "lower-case", check_lower_case},
    {Check::kStandardError, "stderr", check_standard_error},
    {Check::kClosedInput, "closed-input", check_closed_input},
    {Check::kBlock, "block", check_block},
    {Check::kWin, "win", check_win},
    {Check::kRenju, "renju", check_renju},
}};

}  // namespace

const Script& script_of(Check check) { return *std::ranges::find(kScripts, check, &Script::check); }

}  // namespace inarow::check
