#pragma once

#include "front/web/fields.hpp"
#include "play/store.hpp"

// Past games. The page knows one by an id that says nothing of its file.
namespace inarow::web {

[[nodiscard]] Json saved_game_json(text::Language language, const play::SavedGame& saved);
/// Every saved game, the results by game and level, and the files that cannot be read.
[[nodiscard]] Json library_json(text::Language language, const play::GameStore& store);
/// Throws a Rejection if there is none.
[[nodiscard]] play::SavedGame find_saved_game(const play::GameStore& store, const std::string& id);

}  // namespace inarow::web
