#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "protocol/command.hpp"

namespace inarow::gomocup {

/// The points that Yixin-Board's user has told the engine to keep off. They outlive START.
class Blocks {
 public:
  [[nodiscard]] static bool takes(protocol::Verb verb);
  /// An error is the text of the ERROR reply, and changes nothing.
  [[nodiscard]] Result<void, std::string> apply(const protocol::Command& command);
  /// Those of `points` that are not blocked after the moves `played`; all of them if none is left,
  /// since a move must be named.
  [[nodiscard]] std::vector<Point> open_among(const std::vector<Point>& points,
                                              const std::vector<Move>& played) const;

 private:
  std::set<Point> points_;
  /// The last move of each is blocked once the others have been played.
  std::set<std::vector<Point>> paths_;
};

}  // namespace inarow::gomocup
