#pragma once

#include <optional>
#include <span>
#include <vector>

#include "records/text_headers.hpp"

namespace inarow::records {

struct PastedMove {
  Move move;
  /// The colour written before it, if any.
  std::optional<Side> label;
};

/// Where a line of moves ends in its block, and the first mistake on it.
struct PastedLine {
  std::size_t end;
  std::optional<Problem> fault;
};

/// The moves of one game, or of one list of openings, before it is known which.
struct PastedBlock {
  TextHeaders headers;
  /// As far as the headers above the moves give them.
  std::optional<RuleSet> rules;
  std::vector<PastedMove> moves;
  std::vector<PastedLine> lines;
  /// The lists in braces: Black's, then White's.
  std::vector<std::vector<Move>> set_up;
  bool set_up_first = false;
  /// Moves, and PlayOK's colour choices and fillers, all of which its move numbers count.
  std::size_t slots = 0;
  bool numbered = false;
  bool separated = false;

  [[nodiscard]] bool is_empty() const { return lines.empty() && set_up.empty(); }
  [[nodiscard]] std::size_t line_start(std::size_t index) const {
    return index == 0 ? 0 : lines[index - 1].end;
  }
  [[nodiscard]] std::span<const PastedMove> line(std::size_t index) const {
    return std::span(moves).subspan(line_start(index), lines[index].end - line_start(index));
  }
};

/// Decides whether the block is one game or one a line, and hands the games to the collector.
[[nodiscard]] Result<void, Problem> add_pasted_games(const PastedBlock& block,
                                                     const ReadOptions& options,
                                                     Collector& collector);

/// The point that a name means on a board lettered without i. Empty for a name with i.
[[nodiscard]] std::optional<Move> without_letter_i(Move named);

}  // namespace inarow::records
