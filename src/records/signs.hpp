#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"

// The labels and marks that a node puts on the board.
namespace inarow::records {

enum class SignKind { kLabel, kTriangle, kSquare, kCircle, kCross };
/// By SignKind.
inline constexpr std::array<std::string_view, 5> kSignKeys{key::kLabel, "TR", "SQ", "CR", "MA"};

struct Sign {
  Point point;
  SignKind kind = SignKind::kLabel;
  /// Of a label.
  std::string text;

  bool operator==(const Sign&) const = default;
};

/// What one value of a property stands for: SGF can mark a rectangle at once. Nothing if it is no
/// label or mark, or lies off the board.
[[nodiscard]] std::vector<Sign> signs_in(const RuleSet& rules, const Property& property);
[[nodiscard]] std::vector<Sign> signs_of(const Record& record, NodeId node);
/// The value that stands for it.
[[nodiscard]] std::string sign_value(const Sign& sign);

/// Whether the node puts stones on the board, takes them off, or says who is to move.
[[nodiscard]] bool sets_up(const Record& record, NodeId node);

}  // namespace inarow::records
