#include "rules/notation.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace inarow {
namespace {
constexpr std::string_view kPassName = "--";
}  // namespace

std::string move_name(const RuleSet& rules, Move move) {
  if (move == kPass) return std::string(kPassName);
  const char column = move.x >= 0 && move.x < kMaxBoardSize ? static_cast<char>('a' + move.x) : '?';
  return column + std::to_string(rules.height() - move.y);
}

std::string move_names(const RuleSet& rules, std::span<const Move> moves,
                       std::string_view separator) {
  std::string names;
  for (const Move move : moves) {
    if (!names.empty()) names += separator;
    names += move_name(rules, move);
  }
  return names;
}

std::optional<Move> take_move_name(const RuleSet& rules, std::string_view& text) {
  if (text.starts_with(kPassName)) {
    text.remove_prefix(kPassName.size());
    return kPass;
  }
  if (text.empty()) return std::nullopt;
  const int column = (text[0] | 0x20) - 'a';
  if (column < 0 || column >= kMaxBoardSize) return std::nullopt;
  const auto end = std::min(text.find_first_not_of("0123456789", 1), text.size());
  const auto row = parse_number<int>(text.substr(1, end - 1));
  if (!row) return std::nullopt;
  text.remove_prefix(end);
  return Move{column, rules.height() - *row};
}

std::optional<BoardSize> parse_board_size(std::string_view text) {
  const auto cross = text.find_first_of("xX*");
  const auto width = parse_number<int>(trim(text.substr(0, cross)));
  const auto height =
      cross == std::string_view::npos ? width : parse_number<int>(trim(text.substr(cross + 1)));
  if (!width || !height) return std::nullopt;
  return BoardSize{*width, *height};
}

}  // namespace inarow
