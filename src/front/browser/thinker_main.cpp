// The module that runs in the worker; web/site/worker.js calls it.
#include "front/browser/wire.hpp"
#include "os/host.hpp"
#include "play/runners.hpp"

namespace inarow::browser {

extern "C" {

/// It lasts as long as the worker.
engine::Engine* inarow_open() { return new engine::Engine; }

void inarow_think(engine::Engine* engine) {
  const std::string bytes = os::ask_host("job").value();
  std::string_view rest = bytes;
  const auto ticket = wire::take<play::Ticket>(rest);
  const os::HostStop stop;
  run_job(
      *engine, ticket, wire::take<play::Job>(rest), stop.token(),
      [](const play::Report& report) { os::ask_host("report", {}, wire::encode(report)).value(); });
}
}

}  // namespace inarow::browser
