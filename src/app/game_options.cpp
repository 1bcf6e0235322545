#include "app/game_options.hpp"

#include <iostream>

#include "app/options.hpp"
#include "app/position_input.hpp"
#include "front/terminal/terminal_game.hpp"
#include "os/environment.hpp"
#include "os/interrupt.hpp"
#include "play/runners.hpp"
#include "text/opening_rule_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kTwoPlayersOption{"--two-players", "", tr("Two people play each other")};

}  // namespace

bool is_interactive() {
  return os::is_terminal(os::Stream::kInput) && os::is_terminal(os::Stream::kOutput);
}

std::vector<Option> player_options() {
  return {kLevelOption, kWhoIsFirstOption, kTwoPlayersOption, kOpeningRuleOption, kGameClockOption,
          kSeedOption,  kTimeOption,       kNodesOption,      kThreadsOption};
}

play::Setup read_setup(const Invocation& call, const RuleSet& rules) {
  play::Setup setup = checked_setup(call, {rules},
                                    {.two_players = call.has(kTwoPlayersOption),
                                     .level = call.value(kLevelOption),
                                     .opener = call.value(kWhoIsFirstOption),
                                     .opening = call.value(kOpeningRuleOption),
                                     .clock = call.value(kGameClockOption)});
  if (setup.two_players) setup.opener = play::Seat::kOne;
  return setup;
}

play::Game read_game(const Invocation& call, const RuleSet& fallback) {
  const Position position = load_position(call, fallback);
  play::Setup setup = read_setup(call, position.rules());
  if (setup.opening != OpeningRule::kFree && position != Position(position.rules())) {
    throw UsageError(call.say(tr("--opening: {rule} starts from the empty board"),
                              {{"rule", text::opening_title(call.language(), setup.opening)}}));
  }
  if (!setup.two_players && position.to_move() == Side::kWhite) setup.opener = other(setup.opener);
  return game_at(setup, position);
}

session::LaunchOptions read_launch_options(const Invocation& call,
                                           const std::optional<play::Game>& first_game) {
  return {.language = call.language(),
          .language_chosen = call.has(kLangOption),
          .play = {call.count(kSeedOption, 0), read_limits(call)},
          .setup = read_setup(call, RuleSet{}),
          .level = read_level(call, RuleSet{}),
          .first = first_game ? std::optional<session::Command>(session::Start{*first_game})
                              : std::nullopt,
          .warn = [&call](const std::string& words) { call.warn(words); }};
}

int run_line_by_line(const Invocation& call, const session::LaunchOptions& launch,
                     const std::function<void(const console::Console&)>& talk) {
  const os::InterruptWatch interrupt;
  play::WaitingRunner runner(interrupt.token());
  session::Session session(runner, launch);
  if (const auto& damage = session.profile().settings_damage()) {
    call.warn(describe(call.language(), *damage));
  }
  talk({session, interrupt.input(), std::cout, is_interactive(), interrupt.token()});
  session.close();
  interrupt.exit_if_stopped();
  return 0;
}

int run_practice(const Invocation& call, const session::Command& command,
                 const std::function<void(const console::Console&)>& talk) {
  session::LaunchOptions launch = read_launch_options(call);
  launch.first = command;
  if constexpr (kHasTerminal) {
    if (is_interactive() && terminal::run_terminal_game(launch, call.has(kAsciiOption))) return 0;
  }
  return run_line_by_line(call, launch, talk);
}

int run_classic_game(const Invocation& call, const RuleSet& rules,
                     const std::optional<play::Game>& first_game) {
  const play::Setup setup = read_setup(call, rules);
  return run_line_by_line(call, read_launch_options(call, first_game),
                          [&](const console::Console& console) { run_classic(console, setup); });
}

}  // namespace inarow::app
