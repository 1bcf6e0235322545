#include "records/diagram.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "records/limits.hpp"
#include "records/move_tokens.hpp"
#include "records/text_headers.hpp"

namespace inarow::records {
namespace {

/// What is drawn on a point. A star is Black in a diagram with no other sign for Black, as BSD
/// gomoku prints it, and otherwise a star point.
enum class Glyph { kEmpty, kBlack, kWhite, kStar, kUnknown };

Glyph sign_of(char32_t character) {
  const auto among = [&](std::u32string_view signs) { return signs.find(character) != signs.npos; };
  if (among(U".,+-_·•∙・┼┬┴├┤┌┐└┘╋┯┷┠┨┏┓┗┛╬╤╧╟╢╔╗╚╝")) return Glyph::kEmpty;
  if (among(U"Xx@#Bb●⚫")) return Glyph::kBlack;
  if (among(U"OoWw○◯〇⚪")) return Glyph::kWhite;
  return character == '*' ? Glyph::kStar : Glyph::kUnknown;
}

struct DiagramRow {
  std::optional<int> number;
  std::vector<Glyph> signs;
};

std::optional<int> take_row_number(std::string_view& line) {
  const auto digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const auto number = parse_number<int>(line.substr(0, digits));
  line.remove_prefix(digits);
  if (number && line.starts_with(':')) line.remove_prefix(1);
  return number;
}

/// A line that is mostly signs. The odd unknown one is kept, so that it can be named.
std::optional<DiagramRow> parse_diagram_row(std::string_view line) {
  DiagramRow row{take_row_number(line)};
  const auto last = line.find_last_not_of("0123456789") + 1;
  if (row.number && parse_number<int>(line.substr(last)) == row.number) line = line.substr(0, last);
  // A frame, or a rule under a title.
  if (line.find_first_not_of("+-=_*| ") == line.npos &&
      (line.find("--") != line.npos || line.find("__") != line.npos ||
       line.find("**") != line.npos)) {
    return std::nullopt;
  }
  // Brackets mark the last move; the rest is the grid.
  constexpr std::u32string_view kBetweenPoints = U" \t|()[]<>│┃║─━═\uFE0F";
  while (!line.empty()) {
    const char32_t character = take_character(line);
    if (kBetweenPoints.find(character) == kBetweenPoints.npos) {
      row.signs.push_back(sign_of(character));
    }
  }
  const auto unknown = std::ranges::count(row.signs, Glyph::kUnknown);
  const bool is_row = std::ssize(row.signs) >= kMinBoardSize && 3 * unknown < std::ssize(row.signs);
  return is_row ? std::optional(std::move(row)) : std::nullopt;
}

/// The first column of a line such as `a b c d`, which may leave out i.
std::optional<int> parse_column_letters(std::string_view line) {
  std::string letters = ascii_lower(line);
  std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '\t' || byte == '|'; });
  const bool in_order = std::string_view("abcdefghijklmnopqrstuvwxyz").find(letters) != line.npos ||
                        std::string_view("abcdefghjklmnopqrstuvwxyz").find(letters) != line.npos;
  if (!in_order || std::ssize(letters) < kMinBoardSize) return std::nullopt;
  return letters[0] - 'a';
}

/// "White to move", "O to play" or "白先".
std::optional<Side> side_to_move_in(std::string_view line) {
  const std::string lower = " " + ascii_lower(line);
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](auto text) { return lower.find(text) != lower.npos; });
  };
  if (says({"black to ", " x to ", "to move: black", "黑先", "轮到黑"})) return Side::kBlack;
  if (says({"white to ", " o to ", "to move: white", "白先", "轮到白"})) return Side::kWhite;
  return std::nullopt;
}

class DiagramReader {
 public:
  DiagramReader(std::string_view text, const ReadOptions& options)
      : lines_(text), collector_(options.rules) {}

  Result<Collection, Problem> read() {
    while (lines_.advance()) {
      if (const auto done = read_line(); !done) return failure(done.error());
    }
    return lines_.status().and_then([&] { return finish_diagram(); }).and_then([&] {
      return collector_.finish();
    });
  }

 private:
  struct Diagram {
    TextHeaders headers;
    std::vector<DiagramRow> rows;
    std::optional<int> first_column;
    std::optional<Problem> fault;
    std::size_t last_row_line = 0;
    /// Another line has come since the last row.
    bool closed = false;
  };

  Result<void, Problem> read_line() {
    const auto letters = parse_column_letters(lines_.folded());
    auto row = letters ? std::nullopt : parse_diagram_row(lines_.folded());
    const auto tags = parse_tags(lines_);
    if (!drawn_.rows.empty() &&
        (row ? starts_next_diagram(*row) : !tags.empty() && is_past_diagram())) {
      if (auto done = finish_diagram(); !done) return done;
    }
    if (row) {
      add_row(std::move(*row));
      return {};
    }
    drawn_.closed = !drawn_.rows.empty();
    if (letters) {
      drawn_.first_column = letters;
    } else if (tags.empty()) {
      read_caption();
    } else if (!drawn_.headers.add_tags(tags)) {
      note_fault(Cause::kBadValue);
    }
    return {};
  }

  /// A tag straight under a diagram is its own; after a gap it heads the next.
  [[nodiscard]] bool is_past_diagram() const {
    return drawn_.closed ? lines_.follows_blank() : lines_.number() > drawn_.last_row_line + 1;
  }

  [[nodiscard]] bool starts_next_diagram(const DiagramRow& row) const {
    const auto& rows = drawn_.rows;
    if (row.number && rows.back().number) {
      return row.number == rows[0].number || (drawn_.closed && rows.back().number == 1);
    }
    return (drawn_.closed || lines_.follows_blank()) && rows.size() >= rows[0].signs.size();
  }

  void add_row(DiagramRow row) {
    auto& rows = drawn_.rows;
    drawn_.last_row_line = lines_.number();
    drawn_.closed = false;
    if (std::ranges::count(row.signs, Glyph::kUnknown) > 0) note_fault(Cause::kUnexpectedText);
    if (!rows.empty() && (row.signs.size() != rows[0].signs.size() || !is_next_row(row))) {
      note_fault(Cause::kRaggedDiagram);
    }
    // One row too many is enough to refuse the board.
    if (std::ssize(rows) <= kMaxBoardSize) rows.push_back(std::move(row));
  }

  [[nodiscard]] bool is_next_row(const DiagramRow& row) const {
    const auto& rows = drawn_.rows;
    if (!row.number || !rows.back().number) return !row.number && !rows.back().number;
    const int step = *row.number - *rows.back().number;
    return std::abs(step) == 1 && (rows.size() == 1 || *row.number != rows[rows.size() - 2].number);
  }

  void read_caption() {
    const auto line = lines_.folded();
    if (const auto side = side_to_move_in(line)) {
      drawn_.headers.record.set_header("PL", side == Side::kBlack ? "B" : "W");
    } else if (std::ranges::any_of(tokenize_moves(line), &MoveToken::is_point)) {
      collector_.warn(lines_.problem(Cause::kMovesBesideDiagram, lines_.text()));
    } else if (std::ranges::count(line, '.') >= kMinBoardSize && !line.ends_with("...")) {
      note_fault(Cause::kUnexpectedText);  // a row with numbered stones or other marks
    } else if (drawn_.rows.empty() && line.find_first_not_of("+-=_*|0123456789 ") != line.npos) {
      drawn_.headers.add_title(lines_.text());
    }
  }

  void note_fault(Cause cause) {
    if (!drawn_.fault) drawn_.fault = lines_.problem(cause, lines_.text());
  }

  /// The number that names a row. Rows counted from 0 are an array's, and are taken as drawn.
  static int row_name(const std::vector<DiagramRow>& rows, int index) {
    const bool named = rows.front().number > 0 && rows.back().number > 0;
    return named ? std::min(*rows[index].number, 99) : static_cast<int>(rows.size()) - index;
  }

  Result<void, Problem> finish_diagram() {
    Diagram drawn = std::exchange(drawn_, {});
    const auto& rows = drawn.rows;
    if (rows.empty()) return {};
    if (drawn.fault) return collector_.add_unreadable(*drawn.fault);
    const int height = static_cast<int>(rows.size());
    const int left = drawn.first_column.value_or(0);
    StatedRules stated = drawn.headers.settle(collector_);
    // One that does not begin at a1 is cut from a larger board.
    if (!stated.size && left == 0 && std::min(row_name(rows, 0), row_name(rows, height - 1)) == 1) {
      stated.size = {static_cast<int>(rows[0].signs.size()), height};
    }
    const auto rules = choose_rules(collector_.choice(), stated);
    if (!rules) return collector_.add_unreadable(rules.error());
    const bool star_is_black = std::ranges::none_of(rows, [](const DiagramRow& row) {
      return std::ranges::count(row.signs, Glyph::kBlack) > 0;
    });
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < std::ssize(rows[y].signs); ++x) {
        const Glyph sign = rows[y].signs[x];
        if (sign == Glyph::kEmpty || (sign == Glyph::kStar && !star_is_black)) continue;
        const Stone stone{{left + x, rules->height() - row_name(rows, y)},
                          sign == Glyph::kWhite ? Side::kWhite : Side::kBlack};
        if (const auto added = add_set_up_stone(drawn.headers.record, *rules, stone); !added) {
          return collector_.add_unreadable(added.error());
        }
      }
    }
    return collector_.add(std::move(drawn.headers.record), stated);
  }

  Lines lines_;
  Collector collector_;
  Diagram drawn_;
};

}  // namespace

bool looks_like_diagram(std::string_view text) {
  Lines lines(text);
  int rows = 0;
  bool has_empty_point = false;
  for (int seen = 0; seen <= kMostTitleLines + kMaxBoardSize && lines.advance(); ++seen) {
    const auto row = parse_diagram_row(lines.folded());
    if (!row || std::ranges::count(row->signs, Glyph::kUnknown) > 0) continue;
    has_empty_point = has_empty_point || std::ranges::count(row->signs, Glyph::kEmpty) > 0;
    if (++rows >= kMinBoardSize && has_empty_point) return true;
  }
  return false;
}

Result<Collection, Problem> read_diagrams(std::string_view text, const ReadOptions& options) {
  return DiagramReader(text, options).read();
}

}  // namespace inarow::records
