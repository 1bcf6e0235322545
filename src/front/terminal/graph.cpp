#include "front/terminal/graph.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::terminal {
namespace {

constexpr Style kBarStyle{{239, 4}, {252, 7}};
constexpr Style kShownBarStyle{{130, 1}, {223, 3}};

Span bar_cell(const Canvas& canvas, double filled, Style style, Key key) {
  constexpr std::array kBlocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::string_view kAsciiBlocks = "  ....###";
  const auto eighths = std::clamp(std::lround(8 * filled), 0L, 8L);
  // Many fonts leave a gap above a full block.
  if (eighths == 8) style.paper = style.ink;
  return {canvas.glyph(kBlocks[eighths], kAsciiBlocks.substr(eighths, 1)), style, key};
}

}  // namespace

std::vector<Line> graph_lines(const Canvas& canvas, const play::ReviewView& view, int columns,
                              int height) {
  constexpr int kLastDigit = 9;
  const auto& graph = view.review->graph;
  const int plies = static_cast<int>(graph.size());
  // Where several moves share a column, its bar is that of the last.
  const auto ply_at = [&](int column) { return ((column + 1) * plies - 1) / columns; };
  const auto column_of = [&](int ply) {
    return plies > columns ? ply * columns / plies : (2 * ply + 1) * columns / (2 * plies);
  };
  const int shown = column_of(view.lesson ? view.ply + 1 : view.ply);

  std::vector<Line> lines(height + 1);
  for (int column = 0; column < columns; ++column) {
    const int ply = ply_at(column);
    for (int row = 0; row < height; ++row) {
      lines[row].push_back(bar_cell(canvas, graph[ply].win_rate * height - (height - 1 - row),
                                    column == shown ? kShownBarStyle : kBarStyle, kFirstPly + ply));
    }
    lines.back().push_back({canvas.glyph("─", "-"), kMuted, kFirstPly + ply});
  }
  lines.back()[shown] = {canvas.glyph("▲", "^"), kAccent};
  for (int i = std::min(static_cast<int>(view.lessons.size()), kLastDigit); i > 0; --i) {
    const int column = column_of(view.lessons[i - 1].finding.ply());
    lines.back()[column] = {std::to_string(i), column == shown ? kSelected : kAlert, '0' + i};
  }
  return lines;
}

}  // namespace inarow::terminal
