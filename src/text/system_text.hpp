#pragma once

#include <string>
#include <system_error>

#include "text/message.hpp"

namespace inarow::text {

/// What went wrong with a file or process, in a few words.
[[nodiscard]] std::string describe(Language language, const std::error_code& error);

}  // namespace inarow::text
