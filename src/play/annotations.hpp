#pragma once

#include <span>
#include <string_view>

#include "records/record.hpp"

namespace inarow::play {

/// Copies into `game`, a single line of moves, what a person has added to `edited`, an earlier
/// record of it: headers, comments, marks and variations. Annotated moves that the game has since
/// taken back become a variation. Properties that `game` has, and `own_keys`, are not copied.
void copy_annotations(const records::Record& edited, records::Record& game,
                      std::span<const std::string_view> own_keys);

}  // namespace inarow::play
