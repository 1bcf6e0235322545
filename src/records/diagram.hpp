#pragma once

#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

[[nodiscard]] bool looks_like_diagram(std::string_view text);
/// Reads boards drawn in UTF-8 text, each as the set-up stones of one game.
[[nodiscard]] Result<Collection, Problem> read_diagrams(std::string_view text,
                                                        const ReadOptions& options);

}  // namespace inarow::records
