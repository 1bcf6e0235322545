#include "front/web/web_game.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "front/web/host.hpp"
#include "front/web/server.hpp"
#include "os/interrupt.hpp"
#include "play/runners.hpp"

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

bool run_web_game(const session::LaunchOptions& launch, const Address& address) {
  const os::InterruptWatch interrupt;
  Wakeup wakeup;
  play::BackgroundRunner runner([&wakeup] { wakeup.ring(); });
  session::Session session(runner, launch);
  Host host(session, wakeup);
  Server server({[&host](const json::Request& request) { return host.answer(request); },
                 [&host](json::Status status) { return host.explain(status); }});
  const auto port = address.port ? server.start(*address.port) : start_on_some_port(server);
  if (!port) return false;
  address.on_ready(fmt::format("http://127.0.0.1:{}/", *port));
  host.run(interrupt.token());
  // Browsers open connections ahead of need, and the library cannot be told to drop them.
  if (!server.stop(kPatienceAtExit)) std::_Exit(0);
  return true;
}

}  // namespace inarow::web
