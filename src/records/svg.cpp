#include "records/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::records {
namespace {

constexpr int kSvgCell = 36;
constexpr int kSvgMargin = 48;
constexpr int kSvgCaptionHeight = 24;
constexpr std::string_view kSvgInk = "#1a1a1a";
constexpr std::string_view kSvgPaper = "#fafafa";
constexpr std::string_view kSvgWood = "#e8c887";
constexpr std::string_view kSvgAccent = "#d92b1f";

std::string escape_xml(std::string_view text) {
  const std::string line = printable(text);
  std::string escaped;
  for (std::string_view rest = line; !rest.empty();) {
    switch (const char32_t character = take_character(rest)) {
      case U'&': escaped += "&amp;"; break;
      case U'<': escaped += "&lt;"; break;
      case U'>': escaped += "&gt;"; break;
      case U'"': escaped += "&quot;"; break;
      case 0xFFFE:  // XML has no way to write these two
      case 0xFFFF: append_utf8(escaped, kReplacementCharacter); break;
      default: append_utf8(escaped, character);
    }
  }
  return escaped;
}

std::string shorten(std::string_view text, int columns) {
  std::string_view rest = text;
  while (!rest.empty() && columns > 0) columns -= std::max(1, display_width(take_character(rest)));
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

/// Symbols instead of words, so that a diagram serves in any language.
std::vector<std::string> svg_captions(const Record& record, const Position& position) {
  std::vector<std::string> captions;
  const auto add = [&](std::string_view prefix, std::string_view text) {
    if (!trim(text).empty()) captions.push_back(std::string(prefix).append(trim(text)));
  };
  add("", record.header(key::kEvent));
  add("", record.header(key::kTitle));
  const bool has_signs = position.rules().is_tictactoe();
  add(has_signs ? "X " : "● ", record.header(key::kBlackName));
  add(has_signs ? "O " : "○ ", record.header(key::kWhiteName));
  std::string passes;
  for (std::size_t ply = 0; ply < position.moves().size(); ++ply) {
    if (position.moves()[ply] == kPass) passes += std::to_string(ply + 1) + ": --  ";
  }
  add("", passes);
  return captions;
}

int svg_offset(int line) { return kSvgMargin + line * kSvgCell; }

void append_svg_text(std::string& svg, int x, int y, std::string_view colour,
                     std::string_view text) {
  svg += fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", x, y + 5, colour, text);
}

void append_svg_board(std::string& svg, const RuleSet& rules) {
  const int right = svg_offset(rules.width() - 1);
  const int bottom = svg_offset(rules.height() - 1);
  // Stones stand on the lines, and noughts and crosses between them.
  const int shift = rules.is_tictactoe() ? kSvgCell / 2 : 0;
  std::string grid;
  for (int x = 0; x < rules.width(); ++x) {
    const int line = svg_offset(x) + shift;
    if (line <= right) grid += fmt::format("M{} {}V{}", line, kSvgMargin - shift, bottom + shift);
    append_svg_text(svg, svg_offset(x), bottom + 31, kSvgInk, std::string(1, 'a' + x));
  }
  for (int y = 0; y < rules.height(); ++y) {
    const int line = svg_offset(y) + shift;
    if (line <= bottom) grid += fmt::format("M{} {}H{}", kSvgMargin - shift, line, right + shift);
    append_svg_text(svg, kSvgMargin - 32, svg_offset(y), kSvgInk,
                    std::to_string(rules.height() - y));
  }
  svg += fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"#5c4522\"/>\n", grid);
}

struct SvgPiece {
  int x;
  int y;
  Side side;
  bool stands_out;
  /// 0 if it was set up.
  std::ptrdiff_t number;
};

void append_svg_stone(std::string& svg, const SvgPiece& piece) {
  const bool is_black = piece.side == Side::kBlack;
  svg += fmt::format(
      "<circle cx=\"{}\" cy=\"{}\" r=\"16\" fill=\"{}\" stroke=\"{}\" stroke-width=\"{}\"/>\n",
      piece.x, piece.y, is_black ? kSvgInk : kSvgPaper, piece.stands_out ? kSvgAccent : kSvgInk,
      piece.stands_out ? 3 : 1);
  if (piece.number == 0) return;
  append_svg_text(svg, piece.x, piece.y, is_black ? kSvgPaper : kSvgInk,
                  std::to_string(piece.number));
}

void append_svg_sign(std::string& svg, const SvgPiece& piece) {
  const std::string shape =
      piece.side == Side::kBlack
          ? fmt::format("path d=\"M{} {}l16 16m0 -16l-16 16\"", piece.x - 8, piece.y - 8)
          : fmt::format(R"(circle cx="{}" cy="{}" r="9")", piece.x, piece.y);
  svg +=
      fmt::format("<{} fill=\"none\" stroke=\"{}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n",
                  shape, piece.stands_out ? kSvgAccent : kSvgInk);
  if (piece.number == 0) return;
  svg += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"7\">{}</text>\n", piece.x + 14,
                     piece.y - 10, piece.number);
}

void append_svg_pieces(std::string& svg, const Position& position) {
  const auto& moves = position.moves();
  const auto& line = position.outcome().line;
  const auto append = position.rules().is_tictactoe() ? append_svg_sign : append_svg_stone;
  for (const auto& [point, side] : position.stones()) {
    const auto ply = std::ranges::find(moves, point);
    const bool is_last = !moves.empty() && moves.back() == point;
    append(svg, {svg_offset(point.x), svg_offset(point.y), side,
                 is_last || std::ranges::find(line, point) != line.end(),
                 ply == moves.end() ? 0 : ply - moves.begin() + 1});
  }
}

/// A badge at the corner of each move that the record marks as bad.
void append_svg_verdicts(std::string& svg, const Record& record, const Position& position) {
  for (const NodeId node : record.main_line()) {
    const auto badness = record.property(node, key::kBadMove);
    const Turn turn = *record.turn(node);
    if (!badness || position.at(turn.move) != stone_of(turn.side)) continue;
    const int x = svg_offset(turn.move.x) + 13;
    const int y = svg_offset(turn.move.y) - 13;
    svg += fmt::format(
        "<circle cx=\"{0}\" cy=\"{1}\" r=\"9\" fill=\"{2}\" stroke=\"{3}\"/>\n"
        "<text x=\"{0}\" y=\"{4}\" fill=\"{3}\" font-size=\"11\" font-weight=\"bold\">{5}</text>\n",
        x, y, kSvgAccent, kSvgPaper, y + 4, badness == "2" ? "??" : "?");
  }
}

}  // namespace

std::string write_svg(const Record& record, const Position& position) {
  constexpr int kColumnWidth = 8;
  const RuleSet& rules = position.rules();
  const auto captions = svg_captions(record, position);
  const int top = static_cast<int>(captions.size()) * kSvgCaptionHeight;
  const int width = svg_offset(rules.width() - 1) + kSvgMargin;
  const int height = top + svg_offset(rules.height() - 1) + kSvgMargin;

  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" font-family=\"sans-serif\" font-size=\"14\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"{2}\"/>\n",
      width, height, rules.is_tictactoe() ? kSvgPaper : kSvgWood);
  int baseline = 0;
  for (const std::string& caption : captions) {
    append_svg_text(svg, kSvgMargin / 2, baseline += kSvgCaptionHeight, kSvgInk,
                    escape_xml(shorten(caption, (width - kSvgMargin) / kColumnWidth)));
  }
  svg += fmt::format("<g transform=\"translate(0 {})\" text-anchor=\"middle\">\n", top);
  append_svg_board(svg, rules);
  append_svg_pieces(svg, position);
  append_svg_verdicts(svg, record, position);
  return svg.append("</g>\n</svg>\n");
}

}  // namespace inarow::records
