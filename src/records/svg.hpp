#pragma once

#include <string>

#include "records/record.hpp"

namespace inarow::records {

/// A diagram of `position`, the end of the record's main line: numbered moves, plain set-up
/// stones, the winning line, a ? on each move marked as bad, and the record's title and players
/// above the board. Tic-tac-toe has noughts and crosses instead of stones.
[[nodiscard]] std::string write_svg(const Record& record, const Position& position);

}  // namespace inarow::records
