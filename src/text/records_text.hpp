#pragma once

#include <string>
#include <string_view>

#include "records/problem.hpp"
#include "text/message.hpp"

namespace inarow::text {

/// "a.psq, game 2, move 9: h8 is already taken". `source` names the file and may be empty.
/// One line that is safe to show, without a full stop.
[[nodiscard]] std::string describe(Language language, const records::Problem& problem,
                                   std::string_view source = {});

}  // namespace inarow::text
