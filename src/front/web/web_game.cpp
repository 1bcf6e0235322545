#include "front/web/web_game.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "front/web/game_mode.hpp"
#include "front/web/server.hpp"
#include "front/web/site.hpp"
#include "os/environment.hpp"
#include "os/interrupt.hpp"
#include "text/saves_text.hpp"

namespace inarow::web {
namespace {

constexpr int kUsualPort = 7155;
constexpr int kPortsNearUsual = 10;
constexpr Milliseconds kPatienceAtExit{200};

std::optional<int> start_on_some_port(Server& server) {
  for (int port = kUsualPort; port < kUsualPort + kPortsNearUsual; ++port) {
    if (server.start(port)) return port;
  }
  return server.start(0);
}

}  // namespace

bool run_web_game(const Launch& launch) {
  const os::InterruptWatch interrupt;
  Bell bell;
  play::BackgroundThinker thinker([&bell] { bell.ring(); });
  const auto store = play::users_games();
  auto settings = play::users_settings();
  play::Controller controller(thinker, store, launch.controller);
  const engine::Limits& limits = launch.controller.limits;
  const play::StudyOptions study{os::data_folder(), limits.nodes, limits.threads};
  Session session{thinker, controller, store, settings, study, launch.language};
  if (const auto damage = settings.damage()) {
    session.warnings.emplace_back([damage](text::Language in) { return describe(in, *damage); });
  }
  if (launch.game) start_game(session, *launch.game);

  Site site(session, bell);
  Server server({[&site](const Request& request) { return site.answer(request); },
                 [&site](Status status) { return site.explain(status); }});
  const auto port = launch.port ? server.start(*launch.port) : start_on_some_port(server);
  if (!port) return false;
  launch.on_ready(fmt::format("http://127.0.0.1:{}/", *port));
  site.run(interrupt.token());
  // Browsers open connections ahead of need, and the library cannot be told to drop them.
  if (!server.stop(kPatienceAtExit)) std::_Exit(0);
  return true;
}

}  // namespace inarow::web
