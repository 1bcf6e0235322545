#pragma once

#include <optional>

#include "engine/exact/bits.hpp"

namespace inarow::engine::exact {

/// Looks for disjoint pairs of points such that every need holds a whole pair, and returns their
/// points. The defender then blocks for ever by answering each of a pair with the other.
/// The search is greedy, so it may miss a pairing.
[[nodiscard]] std::optional<Bits> find_pairing(Needs needs);

}  // namespace inarow::engine::exact
