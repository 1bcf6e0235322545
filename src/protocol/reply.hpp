#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/point.hpp"

// What an engine says to a manager; see docs/protocol.md.
namespace inarow::protocol {

struct Reply {
  enum class Kind {
    kOk,
    kMove,
    /// A move that counts once the manager has answered with PLAY.
    kSuggestion,
    /// MESSAGE or DEBUG.
    kRemark,
    /// ERROR or UNKNOWN.
    kRefusal,
    kOther,
  };

  Kind kind = Kind::kOther;
  /// With kMove and kSuggestion. It may lie off the board.
  Point point;
};

[[nodiscard]] Reply read_reply(std::string_view line);
/// The answer to YXSHOWFORBID, such as `FORBID 07090310.`
[[nodiscard]] std::string write_forbidden(std::span<const Point> points);

}  // namespace inarow::protocol
