#pragma once

#include <gmock/gmock.h>

#include <string>

#include "records/read.hpp"
#include "text/records_text.hpp"

namespace inarow::records {

/// Each game's main line and each message in English, between " | ".
inline std::string reading(std::string_view bytes, const ReadOptions& options = {}) {
  std::string all;
  const auto add = [&](const std::string& part) { all += (all.empty() ? "" : " | ") + part; };
  const auto report = [&](const char* kind, const Problem& problem) {
    add(kind + text::describe(text::Language::kEnglish, problem));
  };
  auto collection = read_records(bytes, options);
  if (!collection) {
    report("error: ", collection.error());
    return all;
  }
  for (std::size_t index = 0; index < collection->games.size(); ++index) {
    const auto game = take_game(*collection, index);
    if (!game) {
      report("error: ", game.error());
      continue;
    }
    add(move_names(game->position.rules(), game->position.moves(), ""));
    for (const Problem& warning : game->warnings) report("warning: ", warning);
  }
  for (const Problem& warning : collection->warnings) report("warning: ", warning);
  return all;
}

inline LoadedGame game_in(std::string_view bytes, const ReadOptions& options = {}) {
  return read_game(bytes, options).value();
}

}  // namespace inarow::records
