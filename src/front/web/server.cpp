#include "front/web/server.hpp"

#include <httplib.h>

#include <future>
#include <system_error>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "os/socket.hpp"

namespace inarow::web {
namespace {

using namespace std::chrono_literals;
using Outcome = httplib::Server::HandlerResponse;

constexpr const char* kLoopback = "127.0.0.1";

/// A half-sent request or a waiting poll holds its thread for seconds, so enough of them would use
/// up a pool of any fixed size. Only the listening thread calls this.
class ThreadPerConnection final : public httplib::TaskQueue {
 public:
  /// void in the library's older versions, and bool in the newer.
  using Accepted = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

  Accepted enqueue(std::function<void()> serve) override {
    std::erase_if(serving_, [](const std::future<void>& connection) {
      return connection.wait_for(0s) == std::future_status::ready;
    });
    try {
      serving_.push_back(std::async(std::launch::async, serve));
    } catch (const std::system_error&) {
      serve();  // the system has no thread to spare, so later connections wait
    }
    return static_cast<Accepted>(true);
  }

  void shutdown() override { serving_.clear(); }

 private:
  std::vector<std::future<void>> serving_;
};

httplib::Headers protective_headers() {
  return {{"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
           "require-trusted-types-for 'script'"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"X-Content-Type-Options", "nosniff"},
          {"Cache-Control", "no-store"}};
}

/// Takes the body, which may be large. The request that the library lends is not itself const.
Request plain_request(const httplib::Request& sent) {
  Request request{sent.method,
                  sent.path,
                  {sent.params.begin(), sent.params.end()},
                  {},
                  std::move(const_cast<httplib::Request&>(sent).body)};
  for (const auto& [name, value] : sent.headers) {
    const auto [entry, is_new] = request.headers.emplace(ascii_lower(name), value);
    if (!is_new) entry->second += "," + value;
  }
  return request;
}

void send(const Response& response, httplib::Response& out) {
  out.status = static_cast<int>(response.status);
  for (const auto& [name, value] : response.headers) out.set_header(name, value);
  out.set_content(response.body, response.type);
}

/// The library would spend far longer on Brotli than loopback spends on the bytes, and has no
/// switch for that or for ranges. Only the page itself, which is fetched once, is worth gzip.
void ask_for_simple_bodies(const httplib::Request& request) {
  auto& changed = const_cast<httplib::Request&>(request);
  const bool is_page = !request.path.starts_with("/api/") || request.path == "/api/words";
  const bool takes_gzip =
      request.get_header_value("Accept-Encoding").find("gzip") != std::string::npos;
  changed.headers.erase("Accept-Encoding");
  if (is_page && takes_gzip) changed.headers.emplace("Accept-Encoding", "gzip");
  changed.ranges.clear();
}

/// The library's limit holds only for a body that is neither chunked nor compressed.
bool has_measured_body(const httplib::Request& request) {
  return request.has_header("Content-Length") && !request.has_header("Transfer-Encoding") &&
         !request.has_header("Content-Encoding");
}

}  // namespace

struct Server::State {
  Handlers handlers;
  httplib::Server http;
  socket_t listener{};
  bool stopped = false;
  /// Last, so that the listener is waited for before the rest is destroyed.
  std::future<void> listening;

  void set_limits() {
    http.new_task_queue = [] { return new ThreadPerConnection; };
    // The default, SO_REUSEPORT, would share a busy port without a word.
    http.set_socket_options([this](socket_t socket) {
      listener = socket;
      os::prepare_listener(socket);
    });
    http.set_tcp_nodelay(true);
    // On a connection kept alive, the unread body of a refused request would pass for a new one.
    http.set_keep_alive_max_count(1);
    http.set_payload_max_length(json::kMaxBodyMegabytes << 20);
    http.set_default_headers(protective_headers());
  }

  void set_handlers() {
    const auto answer = [this](const httplib::Request& request, httplib::Response& out) {
      send(handlers.answer(plain_request(request)), out);
    };
    http.Post(".*", answer);
    http.set_pre_routing_handler([=, this](const httplib::Request& request, auto& out) {
      ask_for_simple_bodies(request);
      if (request.method != "POST") {
        answer(request, out);
      } else if (!has_measured_body(request)) {
        send(handlers.explain(Status::kLengthRequired), out);
      } else {
        return Outcome::Unhandled;
      }
      return Outcome::Handled;
    });
    http.set_error_handler(
        httplib::Server::HandlerWithResponse([this](const auto& request, httplib::Response& out) {
          ask_for_simple_bodies(request);
          if (out.body.empty()) send(handlers.explain(static_cast<Status>(out.status)), out);
          return Outcome::Handled;
        }));
    http.set_exception_handler([this](const auto&, auto& out, const std::exception_ptr&) {
      send(handlers.explain(Status::kFailed), out);
    });
  }
};

Server::Server(Handlers handlers) : state_(std::make_unique<State>()) {
  state_->handlers = std::move(handlers);
  state_->set_limits();
  state_->set_handlers();
}

Server::~Server() { stop(0ms); }

std::optional<int> Server::start(int port) {
  httplib::Server& http = state_->http;
  if (port == 0) {
    port = http.bind_to_any_port(kLoopback);
  } else if (!http.bind_to_port(kLoopback, port)) {
    return std::nullopt;
  }
  if (port < 0) return std::nullopt;
  // The library queues only five connections, and one that finds the queue full waits a second.
  listen(state_->listener, SOMAXCONN);
  state_->listening = std::async(std::launch::async, [&http] { http.listen_after_bind(); });
  // Until it runs, a stop would be lost.
  while (!http.is_running() && state_->listening.wait_for(1ms) != std::future_status::ready) {
  }
  return port;
}

bool Server::stop(Milliseconds patience) {
  if (!state_->listening.valid()) return true;
  if (!std::exchange(state_->stopped, true)) state_->http.stop();
  return state_->listening.wait_for(patience) == std::future_status::ready;
}

}  // namespace inarow::web
