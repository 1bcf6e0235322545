#pragma once

#include "front/json/fields.hpp"
#include "play/game.hpp"

namespace inarow::json {

/// Adds the opening rules and the gallery of the 26 openings to a language's vocabulary.
void add_opening_words(Json& words, text::Language language);
/// The code, name and title of the opening that the position began with, or null.
[[nodiscard]] Json opening_name_json(text::Language language, const Position& position);
/// The game of a set-up, by default renju, once the opening coded in `from` is laid.
[[nodiscard]] play::Game game_from_opening(const Fields& fields);

}  // namespace inarow::json
