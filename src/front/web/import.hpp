#pragma once

#include <string>
#include <vector>

#include "front/web/fields.hpp"
#include "records/read.hpp"

namespace inarow::web {

/// One game of a file or of pasted text, with what it takes to open the others.
struct Import {
  std::string bytes;
  records::ReadOptions options;
  int game_count = 0;
  /// From 1.
  int pick = 1;
  records::LoadedGame game{{}, Position()};
};

/// Both read the game that the field `pick` names, or else the first, and throw a Rejection if it
/// cannot be read. The fields `game`, `size`, `k` and `charset` override what a new record says.
[[nodiscard]] Import read_import(std::string bytes, const Fields& fields);
[[nodiscard]] Import pick_from(Import import, const Fields& fields);

/// What the record says of itself, and of the position after `ply` moves.
[[nodiscard]] Json import_json(text::Language language, const Import& import, std::size_t ply);

}  // namespace inarow::web
