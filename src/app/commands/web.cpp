#include <algorithm>
#include <iostream>

#include "app/game_options.hpp"
#include "app/options.hpp"
#include "app/position_input.hpp"
#include "front/web/web_game.hpp"
#include "os/browser.hpp"

namespace inarow::app {
namespace {

constexpr Option kWebPortOption{"--port", "N", tr("The port; 0 takes any free one")};
constexpr Option kNoOpenOption{"--no-open", "", tr("Only print the address")};

/// Whether the command line says what to play, and not only how hard the engine may work.
bool describes_a_game(const Invocation& call) {
  constexpr std::array kEffort{kSeedOption, kTimeOption, kNodesOption, kThreadsOption};
  return !call.operands().empty() || names_rules(call) ||
         std::ranges::any_of(player_options(), [&](const Option& option) {
           return call.has(option) && std::ranges::count(kEffort, option.name, &Option::name) == 0;
         });
}

void announce_address(const Invocation& call, const std::string& address) {
  std::cout << call.say(tr("Play at {address}\nCtrl-C stops the server."), {{"address", address}})
            << std::endl;
  // Nobody could find the server.
  if (!std::cout) throw std::runtime_error(call.say(kOutputFailed));
  if (call.has(kNoOpenOption) || os::open_in_browser(address)) return;
  call.warn(call.say(tr("no browser was found, so open the address yourself")));
}

int run_web_command(const Invocation& call) {
  check_record_options(call);
  constexpr int kHighestPort = 65535;
  const web::Address address{call.integer(kWebPortOption, 0, kHighestPort),
                             [&call](const std::string& url) { announce_address(call, url); }};
  std::optional<play::Game> game;
  if (describes_a_game(call)) game = read_game(call);
  if (web::run_web_game(read_launch_options(call, game), address)) return 0;
  if (address.port.value_or(0) == 0) {
    throw UsageError(call.say(tr("no port could be opened")));
  }
  throw UsageError(
      call.say(tr("--port: {port} is busy (already in use) or not permitted; leave out --port to "
                  "get a free one"),
               {{"port", *address.port}}));
}

}  // namespace

Command web_command() {
  auto options = player_options();
  options.insert(options.begin(), {kWebPortOption, kNoOpenOption});
  return {"web",
          "[POSITION]",
          tr("Play, learn and review in the browser"),
          with_position_options(options),
          {"web", "web --port 8080 --no-open", "web --game renju --level 6"},
          run_web_command};
}

}  // namespace inarow::app
