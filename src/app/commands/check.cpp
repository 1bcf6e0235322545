#include <algorithm>
#include <iostream>

#include "app/check_report.hpp"
#include "app/engine_program.hpp"
#include "app/options.hpp"
#include "base/strings.hpp"
#include "lab/check/checks.hpp"
#include "os/interrupt.hpp"

namespace inarow::app {
namespace {

constexpr Option kCheckGameOption{kGameOption.name, kGameOption.value,
                                  tr("The bot's rule: gomoku, standard, renju or caro")};
constexpr Option kCheckTimeOption{kTimeOption.name, kTimeOption.value,
                                  tr("The time for each move (0.3)")};
constexpr Option kCheckStartTimeOption{"--start-time", "SECONDS",
                                       tr("How long the bot may take to start (5)")};
constexpr Option kCheckVerboseOption{"--verbose", "", tr("Show the transcript of every check")};

check::Bot read_bot(const Invocation& call) {
  const auto& words = call.operands();
  if (words.empty()) {
    throw UsageError(call.say(tr("name the bot to check, such as: inarow check ./pbrain-mine")));
  }
  const auto rules = game_named(ascii_lower(call.value(kCheckGameOption).value_or("gomoku")));
  if (!rules || rules->is_tictactoe()) {
    call.reject(kCheckGameOption, call.say(tr("gomoku, standard, renju or caro")));
  }
  check::Bot bot{words.size() == 1 ? read_engine_command(call, words[0]) : words, rules->rule()};
  bot.turn_time = call.duration(kCheckTimeOption).value_or(bot.turn_time);
  bot.tolerance = call.duration(kToleranceOption).value_or(bot.tolerance);
  bot.start_time = call.duration(kCheckStartTimeOption).value_or(bot.start_time);
  require_runnable(call, bot.command,
                   tr("cannot run '{program}': {cause}. Give the bot's command line, such as "
                      "./pbrain-mine or \"python3 mine.py\""));
  bot.folder = prepare_engine_folder(call);
  return bot;
}

int run_check_command(const Invocation& call) {
  const check::Bot bot = read_bot(call);
  const bool as_json = call.has(kJsonOption);
  const os::InterruptWatch interrupt;
  const auto report = [&](const check::Outcome& outcome) {
    if (as_json) return;
    std::cout << check_lines(call.language(), outcome, call.has(kCheckVerboseOption)) << std::flush;
  };
  const auto outcomes = check::run_checks(bot, report, interrupt.token());
  if (std::ssize(outcomes) < check::kCheckCount) return interrupt.exit_status();
  std::cout << (as_json ? check_json(call.language(), outcomes)
                        : check_summary(call.language(), outcomes));
  return std::ranges::all_of(outcomes, &check::Outcome::is_ok) ? 0 : 1;
}

}  // namespace

Command check_command() {
  return {"check",
          "BOT",
          tr("Try your Gomocup bot against what tournament managers send"),
          {kCheckGameOption, kCheckTimeOption, kToleranceOption, kCheckStartTimeOption,
           kCheckVerboseOption, kJsonOption},
          {"check ./pbrain-mine", "check \"python3 starter.py\" --verbose",
           "check ./pbrain-mine --game renju --json"},
          run_check_command};
}

}  // namespace inarow::app
