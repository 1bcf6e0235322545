#pragma once

#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

[[nodiscard]] bool looks_like_renlib(std::string_view bytes);
/// Reads a RenLib library, with or without its header, as one game with variations.
[[nodiscard]] Result<Collection, Problem> read_renlib(std::string_view bytes,
                                                      const ReadOptions& options);

}  // namespace inarow::records
