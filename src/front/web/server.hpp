#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/clock.hpp"
#include "front/json/http.hpp"

namespace inarow::web {

using json::Request;
using json::Response;
using json::Status;

/// HTTP on the loopback interface. It calls its handlers from many threads.
class Server {
 public:
  struct Handlers {
    std::function<Response(const Request&)> answer;
    /// Words a request that never got as far as `answer`.
    std::function<Response(Status)> explain;
  };

  explicit Server(Handlers handlers);
  /// Waits for the open connections, and a silent one takes seconds.
  ~Server();

  /// Starts serving on `port`, or on any for 0, and returns it. Empty if it cannot be had.
  [[nodiscard]] std::optional<int> start(int port);
  /// Takes no more connections. False if some are still open after `patience`.
  bool stop(Milliseconds patience);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace inarow::web
