#pragma once

#include <string>
#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

/// One game in UTF-8, ending with a line feed. Several may be joined into one file.
[[nodiscard]] std::string write_sgf(const Record& record);

/// Reads text that is already UTF-8; `read_records` takes any charset.
[[nodiscard]] Result<Collection, Problem> read_sgf(std::string_view text,
                                                   const RuleChoice& choice = {});

}  // namespace inarow::records
