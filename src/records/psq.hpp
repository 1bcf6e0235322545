#pragma once

#include <span>
#include <string>
#include <string_view>

#include "records/read.hpp"

namespace inarow::records {

[[nodiscard]] bool looks_like_psq(std::string_view text);
/// Reads Piskvork's format from UTF-8 text. Files joined end to end give several games.
[[nodiscard]] Result<Collection, Problem> read_psq(std::string_view text, const RuleChoice& choice);

/// Writes `moves`, which alternate from Black and hold no pass, with the record's board, rule,
/// names and result. Its times go to the moves with which its main line ends.
[[nodiscard]] std::string write_psq(const Record& record, std::span<const Move> moves);

}  // namespace inarow::records
