#include "front/web/host.hpp"

#include <cstdint>
#include <utility>

#include "base/strings.hpp"
#include "front/web/page_files.hpp"

namespace inarow::web {
namespace {

using namespace std::chrono_literals;
using json::Request;
using json::RequestError;
using json::Response;
using json::Status;
using json::words_of;

constexpr Milliseconds kLongestPoll = 10s;
/// While a clock runs, an open page asks again every second.
constexpr Milliseconds kUnwatchedAfter = 4s;

/// With any port, since a tunnel may bring the server to another.
bool names_this_computer(std::string_view host) {
  for (const std::string_view name : {"127.0.0.1", "localhost", "[::1]"}) {
    if (!host.starts_with(name)) continue;
    const auto port = host.substr(name.size());
    return port.empty() || (port[0] == ':' && parse_number<std::uint16_t>(port.substr(1)));
  }
  return false;
}

/// Rejects a request that another site may have made the browser send.
void check_sender(const Request& request) {
  const std::string host = ascii_lower(request.header("host"));
  if (!names_this_computer(host)) {
    throw RequestError{Status::kForbidden, "foreign_host",
                       words_of(tr("Host must be 127.0.0.1 or localhost"))};
  }
  const bool foreign_origin = request.headers.contains("origin") &&
                              ascii_lower(request.header("origin")) != "http://" + host;
  // A plain GET carries no Origin. Another site may link to the page, but may fetch nothing.
  const std::string site = request.header("sec-fetch-site");
  const bool foreign_fetch = request.path != "/" && (site == "cross-site" || site == "same-site");
  if (foreign_origin || foreign_fetch) {
    throw RequestError{Status::kForbidden, "foreign_origin",
                       words_of(tr("Requests from other sites are refused"))};
  }
}

std::optional<Response> page_file_at(std::string_view path) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".svg", "image/svg+xml"}};
  if (!path.starts_with('/')) return std::nullopt;
  const std::string_view name = path == "/" ? "index.html" : path.substr(1);
  for (const PageFile& file : page_files()) {
    if (file.name != name) continue;
    for (const auto& [extension, type] : kTypes) {
      if (name.ends_with(extension)) return Response{Status::kOk, type, std::string(file.content)};
    }
  }
  return std::nullopt;
}

RequestError error_for(Status status) {
  switch (status) {
    case Status::kTooLarge: return json::too_large();
    case Status::kLengthRequired:
      return {status, "length_required",
              words_of(tr("Send the body as it is, with a Content-Length"))};
    case Status::kFailed: return {status, "failed", words_of(tr("Something went wrong in inarow"))};
    case Status::kStopping: return {status, "stopping", words_of(tr("inarow is stopping"))};
    default: return {status, "bad_request", words_of(tr("The request cannot be read"))};
  }
}

}  // namespace

void Wakeup::ring() {
  const std::scoped_lock lock(mutex_);
  is_ringing_ = true;
  rung_.notify_all();
}

void Wakeup::wait(Milliseconds at_most, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  rung_.wait_for(lock, stop, at_most, [this] { return is_ringing_; });
  is_ringing_ = false;
}

Host::Host(session::Session& session, Wakeup& wakeup, play::TimeSource now)
    : session_(session),
      router_(session),
      wakeup_(wakeup),
      now_(std::move(now)),
      last_visit_(now_()) {}

Response Host::answer(const Request& request) {
  Lock lock(mutex_);
  try {
    check_sender(request);
    if (stopping_) throw error_for(Status::kStopping);
    if (json::Curator::takes(request)) return curate(request, lock);
    auto file = page_file_at(request.path);
    if (!file) return pass_on(request, lock);
    check_method(request, "GET");
    return std::move(*file);
  } catch (const RequestError& error) {
    if (!lock.owns_lock()) lock.lock();
    return router_.refusal(error);
  }
}

Response Host::explain(Status status) {
  const Lock lock(mutex_);
  return router_.refusal(error_for(status));
}

Response Host::curate(const Request& request, Lock& lock) {
  const text::Language language = session_.language();
  lock.unlock();
  return router_.curator().handle(request, language);
}

Response Host::pass_on(const Request& request, Lock& lock) {
  const bool asks_for_state = request.path == "/api/state";
  if (asks_for_state || request.method == "POST") note_visit();
  const auto serial = router_.serial();
  Response response = router_.handle(request);
  if (router_.serial() != serial) {
    published_.notify_all();
    wakeup_.ring();  // a clock may have started
  }
  const auto after = request.query.find("after");
  if (!asks_for_state || response.status != Status::kOk || after == request.query.end()) {
    return response;
  }
  published_.wait_for(lock, kLongestPoll, [&] {
    return stopping_ || after->second != std::to_string(router_.serial());
  });
  if (stopping_) throw error_for(Status::kStopping);
  return router_.state();
}

void Host::note_visit() {
  last_visit_ = now_();
  if (std::exchange(is_watched_, true)) return;
  session_.set_watched(true);
  wakeup_.ring();
}

Milliseconds Host::update() {
  const Lock lock(mutex_);
  is_watched_ = now_() - last_visit_ <= kUnwatchedAfter;
  session_.set_watched(is_watched_);
  router_.update();
  published_.notify_all();
  return session_.until_update().value_or(1h);
}

void Host::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) wakeup_.wait(update(), stop);
  const Lock lock(mutex_);
  session_.close();
  stopping_ = true;
  published_.notify_all();
}

}  // namespace inarow::web
