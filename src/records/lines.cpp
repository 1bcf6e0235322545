#include "records/lines.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "records/limits.hpp"

namespace inarow::records {
namespace {

std::string fold_typography(std::string_view line) {
  if (std::ranges::all_of(line, [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(line);
  }
  const std::string narrow = fold_full_width(line);
  std::string folded;
  for (std::string_view rest = narrow; !rest.empty();) {
    switch (const char32_t character = take_character(rest)) {
      case U'−':
      case U'–': folded += '-'; break;
      case U'×': folded += 'x'; break;
      case U'“':
      case U'”': folded += '"'; break;
      case U'…': folded += '.'; break;
      case U'→':
      case U'\u2009':
      case U'\u200B':
      case U'\u202F': folded += ' '; break;
      default: append_utf8(folded, character);
    }
  }
  return folded;
}

/// Chat programs and forums put such lines around pasted text.
bool is_code_fence(std::string_view line) {
  return line.starts_with("```") &&
         std::ranges::all_of(line, [](char c) { return c == '`' || (c >= 'a' && c <= 'z'); });
}

}  // namespace

bool Lines::advance() {
  previous_ = number_;
  while (!rest_.empty()) {
    const auto end =
        std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(rest_.begin(), end);
    rest_.remove_prefix(line.size());
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    ++number_;
    text_ = trim(line);
    if (!status()) return false;
    folded_ = fold_typography(text_);
    if (!folded().empty() && !is_code_fence(text_)) return true;
  }
  return false;
}

Result<void, Problem> Lines::status() const {
  if (text_.size() <= kMaxLineBytes) return {};
  return failure(problem(Cause::kLineTooLong, {}));
}

std::string_view Lines::folded() const { return trim(folded_); }

Problem Lines::problem(Cause cause, std::string_view part, std::size_t move) const {
  return {.cause = cause, .line = number_, .move = move, .excerpt = excerpt_of(part)};
}

std::size_t LineNumbers::at(std::size_t offset) {
  const auto breaks = [&](std::size_t from, std::size_t to) {
    return static_cast<std::size_t>(std::ranges::count(text_.substr(from, to - from), '\n'));
  };
  offset = std::min(offset, text_.size());
  line_ = offset < offset_ ? line_ - breaks(offset, offset_) : line_ + breaks(offset_, offset);
  offset_ = offset;
  return line_;
}

std::optional<std::vector<int>> parse_number_list(std::string_view line) {
  std::vector<int> numbers;
  for (const auto piece : split(line, ",; \t")) {
    const auto number = parse_number<int>(piece);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace inarow::records
