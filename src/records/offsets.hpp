#pragma once

#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

/// Whether a line is pairs of numbers such as `0,0, 1,-1`.
[[nodiscard]] bool is_offset_line(std::string_view line);
/// Reads openings, one a line, as offsets from the centre.
[[nodiscard]] Result<Collection, Problem> read_offsets(std::string_view text,
                                                       const ReadOptions& options);

}  // namespace inarow::records
