#pragma once

#include <vector>

#include "front/terminal/session.hpp"

namespace inarow::terminal {

/// What the keys 1, 2 and 3 choose in Swap2.
inline constexpr std::array kChoiceByDigit{play::ActionKind::kTakeBlack,
                                           play::ActionKind::kTakeWhite, play::ActionKind::kAddTwo};

/// What stands beside the board: the players and their clocks, whose turn it is or the result, the
/// shapes at the cursor if `shows_scores`, and the keys. Gaps are closed up to fit in `rows`.
[[nodiscard]] std::vector<Line> panel_lines(const Session& session, const Canvas& canvas,
                                            const play::View& view, Point cursor, bool shows_scores,
                                            int rows);

/// The colours in which a finished game's result is shown.
[[nodiscard]] Style result_style(const play::Game& game);

}  // namespace inarow::terminal
