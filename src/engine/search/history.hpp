#pragma once

#include <cstdint>
#include <cstdlib>

namespace inarow::engine::search {

/// Adds `amount` to an entry of a history. The old value fades in proportion, so that recent
/// lessons count most and the entry never passes `limit`.
inline void nudge(std::int16_t& entry, int amount, int limit) {
  entry = static_cast<std::int16_t>(entry + amount - entry * std::abs(amount) / limit);
}

}  // namespace inarow::engine::search
