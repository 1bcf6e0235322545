#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/command.hpp"
#include "rules/point.hpp"

// What an engine says to a manager; see docs/protocol.md.
namespace inarow::protocol {

struct Reply {
  enum class Kind {
    kOk,
    kMove,
    /// SWAP, or several points: answers to SWAP2BOARD alone.
    kSwap2Turn,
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
  /// All that it places, with kMove and kSwap2Turn.
  std::vector<Point> stones;

  /// Whether it is of the kind that carries out such a command.
  [[nodiscard]] bool answers(Verb asked) const;
};

[[nodiscard]] Reply read_reply(std::string_view line);
/// The answer to YXSHOWFORBID, such as `FORBID 07090310.`
[[nodiscard]] std::string write_forbidden(std::span<const Point> points);

}  // namespace inarow::protocol
