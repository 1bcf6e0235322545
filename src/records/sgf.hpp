#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

/// One game in UTF-8, ending with a line feed. Several may be joined into one file.
[[nodiscard]] std::string write_sgf(const Record& record);

/// Reads text that is already UTF-8; `read_records` takes any charset.
[[nodiscard]] Result<Collection, Problem> read_sgf(std::string_view text,
                                                   const RuleChoice& choice = {});

/// `text` with some games, by index, written anew, and all else byte for byte as it was.
[[nodiscard]] std::optional<std::string> replace_sgf_games(
    std::string_view text, const RuleChoice& choice,
    const std::map<std::size_t, Record>& replacements);

}  // namespace inarow::records
