#pragma once

#include <string_view>

#include "records/read.hpp"

// Formats that hold one list of moves and nothing else.
namespace inarow::records {

/// The format has no signature, so this is asked only of bytes that are nothing else.
[[nodiscard]] bool could_be_binary_pos(std::string_view bytes);
/// Reads RenLib's `.pos`: a count, then a byte for each move on 15x15.
[[nodiscard]] Result<Collection, Problem> read_binary_pos(std::string_view bytes,
                                                          const RuleChoice& choice);

[[nodiscard]] bool looks_like_yixin_save(std::string_view text);
/// Reads Yixin's `.sav`: height, width and a count, then the row and column of each move.
[[nodiscard]] Result<Collection, Problem> read_yixin_save(std::string_view text,
                                                          const RuleChoice& choice);

}  // namespace inarow::records
