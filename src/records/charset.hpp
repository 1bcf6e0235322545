#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "records/problem.hpp"

namespace inarow::records {

struct Decoded {
  /// UTF-8, which may still hold damaged characters.
  std::string text;
  /// A warning that names the charset, if it may be the wrong one.
  std::optional<Problem> doubt;
};

/// Turns text with no byte-order mark into UTF-8. The charset is the `chosen` one, else UTF-8 if
/// the bytes look like it, else what uchardet finds or the file has `declared`. Fails only if
/// `chosen` is unknown.
[[nodiscard]] Result<Decoded, Problem> decode_text(std::string_view bytes,
                                                   const std::string& chosen,
                                                   std::string_view declared = {});

/// As decode_text for a whole file, which may be UTF-16, or SGF or XML that declares a charset.
[[nodiscard]] Result<Decoded, Problem> decode_file(std::string_view bytes,
                                                   const std::string& chosen);

}  // namespace inarow::records
