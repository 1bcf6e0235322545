#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/point.hpp"

// The pieces that commands and replies are both made of.
namespace inarow::protocol {

struct Words {
  /// In lower case.
  std::string first;
  /// Trimmed.
  std::string_view rest;
};
[[nodiscard]] Words split_first_word(std::string_view line);

/// Whole numbers between single commas, such as `7,7,1`. Empty if `text` is anything else.
[[nodiscard]] std::vector<int> read_numbers(std::string_view text);
/// `x,y`, which may lie off the board.
[[nodiscard]] std::optional<Point> read_point(std::string_view text);
[[nodiscard]] std::string write_point(Point point);
/// Separated by spaces.
[[nodiscard]] std::string write_points(std::span<const Point> points);

/// The start of something the other end wrote, made safe to repeat on one line.
[[nodiscard]] std::string excerpt(std::string_view text, int most_characters = 80);

}  // namespace inarow::protocol
