#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "play/file_error.hpp"
#include "play/game.hpp"
#include "records/record.hpp"

// A game as SGF; docs/saved-data.md lists the properties.
namespace inarow::play {

inline constexpr int kSaveVersion = 2;

/// What a person may have added to a save in an editor.
struct Annotations {
  /// The game as it was read.
  records::Record record;
  /// By seat; empty where the name is our own.
  std::array<std::string, 2> names;
  /// The file holds other games too.
  bool shares_file = false;
};

struct SaveContent {
  Game game;
  /// How long the player to act has already thought.
  Milliseconds turn_time{};
  /// Local time, as `2026-03-01 18:05:09`.
  std::string started;
  std::shared_ptr<const Annotations> annotations;
};

[[nodiscard]] records::Record record_of(const SaveContent& content);
/// The game with its players, date and annotations, without what only a saved game needs.
[[nodiscard]] records::Record plain_record_of(const SaveContent& content);
/// A record's main line, which ends at `end`, as a game between two people: with its swaps and
/// offers if the record has them. Seat one holds Black at the end.
[[nodiscard]] Game recorded_game(const records::Record& record, const Position& end);
[[nodiscard]] Result<SaveContent, FileError> read_save(std::string_view bytes);

}  // namespace inarow::play
