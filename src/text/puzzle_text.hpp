#pragma once

#include <string>

#include "text/coaching_text.hpp"

// Words for puzzles, the same in every front end.
namespace inarow::text {

inline constexpr Message kPuzzleKindChoices = tr("one, fours, threats, foul, defence or forbidden");

/// "Win by fours", to list a kind by.
[[nodiscard]] std::string kind_title(Language language, coach::PuzzleKind kind);
/// "Difficulty 3 of 5".
[[nodiscard]] std::string grade_title(Language language, int grade);
/// "Black to move and win in 3", without a full stop.
[[nodiscard]] std::string puzzle_task(Language language, const coach::Puzzle& puzzle);
/// Whole sentences. It never gives the solution away.
[[nodiscard]] std::string describe(Language language, const coach::Puzzle& puzzle,
                                   const coach::PuzzleReply& reply);
[[nodiscard]] Caption caption(Language language, const play::PuzzleView& view);
/// What the walk's line is: "Refutation" or "Solution".
[[nodiscard]] std::string line_name(Language language, const play::AttemptView& view);

}  // namespace inarow::text
