#pragma once

#include <string>

namespace inarow::os {

/// The local date and time, as `2026-03-01 18:05:09`.
[[nodiscard]] std::string local_time_now();

}  // namespace inarow::os
