#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "records/problem.hpp"

namespace inarow::records {

/// Turns text with no byte-order mark into UTF-8, which may still hold damaged characters.
/// The charset is the `chosen` one, else UTF-8 if the bytes look like it, else the `declared` one
/// if they fit it, else a guess. Fails only if `chosen` is unknown.
[[nodiscard]] Result<std::string, Problem> decode_text(std::string_view bytes,
                                                       const std::string& chosen,
                                                       std::string_view declared = {});

/// As decode_text for a whole file, which may be UTF-16, and may be SGF that declares a charset.
[[nodiscard]] Result<std::string, Problem> decode_file(std::string_view bytes,
                                                       const std::string& chosen);

}  // namespace inarow::records
