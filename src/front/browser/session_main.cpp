// The module that runs on the page's thread; web/site/session.js calls it.
#include <cmath>
#include <nlohmann/json.hpp>

#include "front/browser/wire.hpp"
#include "front/json/router.hpp"
#include "os/host.hpp"
#include "session/session.hpp"
#include "text/language.hpp"

namespace inarow::browser {
namespace {

/// The page's end of the worker is web/site/thinker.js.
class WorkerRunner final : public play::JobRunner {
 public:
  void start(play::Ticket ticket, play::Job job) override {
    os::ask_host("start_job", {}, wire::encode(ticket) + wire::encode(job)).value();
  }
  void stop() override { os::ask_host("stop_job").value(); }
  /// Some browsers let a busy worker hear of this late, or never.
  bool hurry() override {
    os::ask_host("hurry_job").value();
    return false;
  }
  std::optional<play::Report> take_report() override {
    const auto bytes = os::ask_host("take_report");
    return bytes ? std::optional(wire::decode<play::Report>(*bytes)) : std::nullopt;
  }
};

std::string given(std::string_view name) { return os::ask_host("given", name).value(); }

/// Other sites add words of their own to an address, so what makes no sense is passed over.
session::LaunchOptions read_launch_options(const json::Json& query) {
  const auto number = [&](const char* name, double least) -> std::optional<double> {
    constexpr double kMost = 1e9;
    const auto value = json::Json::parse(query.value(name, ""), nullptr, false);
    if (!value.is_number() || value < least || value > kMost) return std::nullopt;
    return value.get<double>();
  };
  session::LaunchOptions launch;
  launch.play.seed = number("seed", 0);
  launch.play.limits.threads = static_cast<int>(number("threads", 1).value_or(1));
  launch.play.limits.nodes = number("nodes", 1);
  if (const auto seconds = number("time", 0.001)) {
    launch.play.limits.time = Milliseconds(std::llround(*seconds * 1000));
  }
  const auto asked = text::language_named(query.value("lang", ""));
  const auto saved = text::language_named(play::users_settings().get().language);
  launch.language = asked.value_or(saved.value_or(launch.language));
  launch.language_chosen = asked.has_value();
  return launch;
}

}  // namespace

struct Tab {
  WorkerRunner runner;
  session::Session session{runner, read_launch_options(json::Json::parse(given("options")))};
  json::Router router{session};
};

extern "C" {

/// It lasts as long as the page.
Tab* inarow_open() { return new Tab; }

void inarow_handle(Tab* tab) {
  const auto head = json::Json::parse(given("request"));
  json::Response response = head["size"] > json::kMaxBodyMegabytes << 20
                                ? tab->router.refusal(json::too_large())
                                : tab->router.handle({head["method"],
                                                      head["path"],
                                                      head["query"],
                                                      {{"content-type", head["type"]}},
                                                      given("body")});
  response.headers["Content-Type"] = response.type;
  const json::Json reply{{"status", response.status}, {"headers", response.headers}};
  os::ask_host("respond", reply.dump(), response.body).value();
}

/// Gives the milliseconds until it is due again.
int inarow_update(Tab* tab) {
  tab->router.update();
  return static_cast<int>(tab->session.until_update().value_or(std::chrono::hours(1)).count());
}

double inarow_serial(const Tab* tab) { return static_cast<double>(tab->router.serial()); }

void inarow_show(Tab* tab, bool is_in_sight) { tab->session.set_watched(is_in_sight); }
}

}  // namespace inarow::browser
