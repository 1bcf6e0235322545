#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "records/problem.hpp"

namespace inarow::records {

/// Steps through the lines of a text that are not blank, whichever way they end.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// False at the end, and at a line past the limit.
  [[nodiscard]] bool advance();
  /// Fails if `advance` stopped at a line past the limit.
  [[nodiscard]] Result<void, Problem> status() const;

  /// From 1, blank lines included.
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] bool follows_blank() const { return number_ > previous_ + 1; }
  /// As written, without the space around it.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// With full-width and typographic characters turned into ASCII.
  [[nodiscard]] std::string_view folded() const;
  /// A problem on this line, quoting `part`.
  [[nodiscard]] Problem problem(Cause cause, std::string_view part, std::size_t move = 0) const;

 private:
  std::string_view rest_;
  std::string_view text_;
  std::string folded_;
  std::size_t number_ = 0;
  std::size_t previous_ = 0;
};

/// Turns places in a text into line numbers, in time that grows with the distance between them.
class LineNumbers {
 public:
  explicit LineNumbers(std::string_view text) : text_(text) {}

  [[nodiscard]] std::size_t at(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
};

/// The whole numbers that make up `line`, between commas, semicolons or spaces.
[[nodiscard]] std::optional<std::vector<int>> parse_number_list(std::string_view line);

}  // namespace inarow::records
