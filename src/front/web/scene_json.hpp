#pragma once

#include <span>

#include "front/web/fields.hpp"
#include "play/scene.hpp"
#include "text/coaching_text.hpp"

namespace inarow::web {

/// `black` or `white`.
[[nodiscard]] const char* side_code(Side side);
[[nodiscard]] Json moves_json(const RuleSet& rules, std::span<const Move> moves);

/// The fields of the state's `game` that every mode has. `open`: a click would place a stone.
[[nodiscard]] Json scene_json(text::Language language, const play::Scene& scene,
                              const text::Caption& caption, bool open);
[[nodiscard]] Json thinking_json(const play::Thinking& thinking);
/// The computer's score for each legal point, with what makes it up.
[[nodiscard]] Json scores_json(text::Language language, const Position& position);

}  // namespace inarow::web
