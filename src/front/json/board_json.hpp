#pragma once

#include <span>

#include "front/json/fields.hpp"
#include "session/view.hpp"
#include "text/coaching_text.hpp"

namespace inarow::json {

/// `black` or `white`.
[[nodiscard]] const char* side_code(Side side);
[[nodiscard]] Json moves_json(const RuleSet& rules, std::span<const Move> moves);

/// `open`: a click would place a stone.
[[nodiscard]] Json picture_json(text::Language language, const play::Scene& scene, bool open);
/// The fields of the state's `game` that every mode has.
[[nodiscard]] Json scene_json(text::Language language, const play::Scene& scene,
                              const text::Caption& caption, bool open);
[[nodiscard]] Json thinking_json(const play::JobProgress& progress);

/// The state's `game` in each mode, but for its commands. `acts` were done since the last command.
[[nodiscard]] Json game_json(text::Language language, const play::GameView& view,
                             const std::optional<session::RecordView>& record,
                             std::span<const play::Acted> acts);
[[nodiscard]] Json study_json(text::Language language, const play::AnalysisView& view);
[[nodiscard]] Json study_json(text::Language language, const play::ReviewView& view);
[[nodiscard]] Json study_json(text::Language language, const play::PuzzleView& view);
[[nodiscard]] Json study_json(text::Language language, const play::LessonView& view);

/// The computer's score for each legal point, with what makes it up.
[[nodiscard]] Json scores_json(text::Language language, const Position& position);

}  // namespace inarow::json
