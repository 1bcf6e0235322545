#include "app/game_options.hpp"

#include <iostream>

#include "app/options.hpp"
#include "app/position_input.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/console/console.hpp"
#include "os/environment.hpp"
#include "text/play_text.hpp"
#include "text/saves_text.hpp"

namespace inarow::app {
namespace {

constexpr Option kWhoIsFirstOption{"--first", "you|computer", {"Who moves first", "谁先走"}};
constexpr Option kTwoPlayersOption{"--two-players", "", {"Two people play each other", "双人对弈"}};
constexpr Option kOpeningRuleOption{
    "--opening", "free|swap2", {"The opening rule", "开局规则：自由开局或 Swap2"}};
constexpr Option kGameClockOption{
    "--clock",
    "M+S",
    {"Minutes for each player, plus seconds a move", "每方的分钟数，加上每手的加秒"}};

}  // namespace

bool is_interactive() {
  return os::is_terminal(os::Stream::kInput) && os::is_terminal(os::Stream::kOutput);
}

std::vector<Option> player_options() {
  return {kLevelOption, kWhoIsFirstOption, kTwoPlayersOption, kOpeningRuleOption, kGameClockOption,
          kSeedOption,  kTimeOption,       kNodesOption,      kThreadsOption};
}

play::Setup read_setup(const Invocation& call, const RuleSet& rules) {
  play::Setup setup{rules, call.has(kTwoPlayersOption)};
  setup.level = read_level(call, rules).value_or(setup.level);
  const auto first = ascii_lower(call.value(kWhoIsFirstOption).value_or("you"));
  if (first != "you" && first != "computer") {
    call.reject(kWhoIsFirstOption, call.say({"you or computer", "you 或 computer"}));
  }
  if (first == "computer" && !setup.two_players) setup.opener = play::Seat::kTwo;

  const auto opening =
      play::opening_named(ascii_lower(call.value(kOpeningRuleOption).value_or("free")));
  if (!opening) call.reject(kOpeningRuleOption, call.say({"free or swap2", "free 或 swap2"}));
  if (opening == play::Opening::kSwap2 && !play::swap2_fits(rules)) {
    throw UsageError(std::string(kOpeningRuleOption.name) + ": " +
                     call.say(text::kSwap2DoesNotFit));
  }
  setup.opening = *opening;

  if (const auto clock = call.value(kGameClockOption)) {
    setup.clock = play::parse_time_control(fold_full_width(*clock));
    if (!setup.clock) {
      call.reject(kGameClockOption, call.say({"MINUTES or MINUTES+SECONDS, such as 5+3",
                                              "分钟数，或“分+秒”，例如 5+3"}));
    }
  }
  return setup;
}

play::Game read_game(const Invocation& call, const RuleSet& fallback) {
  const Position position = load_position(call, fallback);
  play::Setup setup = read_setup(call, position.rules());
  if (setup.opening == play::Opening::kSwap2 && position != Position(position.rules())) {
    throw UsageError(call.say(
        {"--opening: Swap2 starts from the empty board", "--opening：Swap2 必须从空棋盘开始"}));
  }
  if (!setup.two_players && position.to_move() == Side::kWhite) setup.opener = other(setup.opener);
  return game_at(setup, position);
}

play::ControllerOptions read_controller_options(const Invocation& call) {
  return {call.count(kSeedOption, 0), read_limits(call)};
}

int run_classic_game(const Invocation& call, const play::Setup& setup,
                     const std::optional<play::Game>& first_game) {
  play::WaitingThinker thinker;
  const auto store = play::users_games();
  auto settings = play::users_settings();
  play::Controller controller(thinker, store, read_controller_options(call));
  if (settings.damage()) call.warn(describe(call.language(), *settings.damage()));
  console::Console console{
      {std::cin, std::cout, is_interactive(), call.language()}, controller, store, settings};
  console::run_classic(console, setup, first_game);
  return 0;
}

}  // namespace inarow::app
