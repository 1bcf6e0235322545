#pragma once

#include <string_view>

#include "records/batches.hpp"

namespace inarow::records {

/// Works on bytes in any charset that contains ASCII.
[[nodiscard]] bool looks_like_rif(std::string_view text);
/// Reads RenjuNet's XML database from UTF-8 text.
[[nodiscard]] Result<Collection, Problem> read_rif(std::string_view text, const RuleChoice& choice);
[[nodiscard]] std::unique_ptr<Batches> rif_batches(std::string text, const RuleChoice& choice);

}  // namespace inarow::records
