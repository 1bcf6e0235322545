#pragma once

#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

[[nodiscard]] bool looks_like_contest(std::string_view text);
/// Reads the records of China's computer games contest from UTF-8 text:
/// `{[C5][first][second][result][date and place][event];B(H,8);W(I,8)}`.
[[nodiscard]] Result<Collection, Problem> read_contest(std::string_view text,
                                                       const RuleChoice& choice);

}  // namespace inarow::records
