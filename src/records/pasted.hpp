#pragma once

#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

/// Reads UTF-8 text that lists moves: one game, numbered games, or openings one a line.
[[nodiscard]] Result<Collection, Problem> read_pasted(std::string_view text,
                                                      const ReadOptions& options);

}  // namespace inarow::records
