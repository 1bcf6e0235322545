#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "base/random.hpp"

namespace inarow::os {

/// How the platforms make the identities and digests of files.hpp. Never 0.
[[nodiscard]] inline std::int64_t digest(std::string_view name,
                                         std::initializer_list<std::int64_t> numbers) {
  std::uint64_t hash = std::hash<std::string_view>{}(name);
  for (const std::int64_t number : numbers) hash = scramble(hash + number);
  return static_cast<std::int64_t>(hash | 1);
}

}  // namespace inarow::os
