#pragma once

#include <string>
#include <vector>

#include "play/views.hpp"
#include "text/message.hpp"

// Words for the views of analysis and review, the same in every front end.
namespace inarow::text {

enum class Tone { kNeutral, kGood, kBad };

/// What stands beside the board.
struct Caption {
  /// Short, and without a full stop.
  std::string title;
  /// Whole sentences, or empty.
  std::string body;
  Tone tone = Tone::kNeutral;
};

[[nodiscard]] Caption caption(Language language, const play::AnalysisView& view);
[[nodiscard]] Caption caption(Language language, const play::ReviewView& view);

/// The step that has been reached, as whole sentences.
[[nodiscard]] std::string describe(Language language, const play::Hint& hint);
/// "12. White j9: lost the game", to list a lesson by; the caption says whether it is proven.
[[nodiscard]] std::string lesson_label(Language language, const coach::TurningPoint& lesson);
/// What the walk's line is: "Refutation", "Better line" and the like.
[[nodiscard]] std::string line_name(Language language, const play::AnalysisView& view);
[[nodiscard]] std::string line_name(Language language, const play::ReviewView& view);
/// How many missed wins became puzzles, or why none could. Often empty; without a full stop.
[[nodiscard]] std::string puzzle_news(Language language, const play::ReviewView& view);

}  // namespace inarow::text
