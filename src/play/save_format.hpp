#pragma once

#include <string>
#include <string_view>

#include "play/file_fault.hpp"
#include "play/game.hpp"
#include "records/record.hpp"

// A game as SGF; docs/saved-data.md lists the properties.
namespace inarow::play {

inline constexpr int kSaveVersion = 1;

struct SaveContent {
  Game game;
  /// How long the player to act has already thought.
  Milliseconds turn_time{};
  /// Local time, as `2026-03-01 18:05:09`.
  std::string started;
};

[[nodiscard]] records::Record record_of(const SaveContent& content);
/// The moves, the players and the result, without what only a saved game needs.
[[nodiscard]] records::Record plain_record_of(const Game& game);
[[nodiscard]] Result<SaveContent, Damage> read_save(std::string_view bytes);

}  // namespace inarow::play
