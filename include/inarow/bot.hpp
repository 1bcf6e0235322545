#pragma once

#include <functional>

#include "inarow/engine.hpp"

namespace inarow::api {

/// A player for tournament managers, such as `inarow match`, Piskvork and c-gomoku-cli.
struct Bot {
  std::string name;
  std::string version;
  std::string author;
  /// Asked only while a point is legal, and to answer within the limits. If it throws or gives an
  /// illegal point, the manager is told, and the legal point nearest the centre is played.
  std::function<Point(const Game&, const Limits&)> choose;
};

/// Speaks the Gomocup protocol on standard input and output until the manager ends it.
INAROW_API void run_gomocup(const Bot& bot);

}  // namespace inarow::api
