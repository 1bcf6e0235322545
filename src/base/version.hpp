#pragma once

#include <string_view>

namespace inarow {

[[nodiscard]] std::string_view version();

}  // namespace inarow
