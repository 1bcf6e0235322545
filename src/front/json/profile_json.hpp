#pragma once

#include "front/json/fields.hpp"
#include "session/profile.hpp"

// What outlasts a board. The page knows a saved game by an id that says nothing of its file.
namespace inarow::json {

/// The state's language, settings and presets.
[[nodiscard]] Json profile_json(const session::Profile& profile);
/// The state's `unfinished`.
[[nodiscard]] Json unfinished_json(const session::Profile& profile);
/// The saved games, the results by game and level, and the files that cannot be read. It takes the
/// fields `offset`, `limit` and `glance`.
[[nodiscard]] Json saved_games_json(const session::Profile& profile, const Fields& fields);

}  // namespace inarow::json
