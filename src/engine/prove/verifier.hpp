#pragma once

#include <stop_token>

#include "engine/prove/proof.hpp"
#include "engine/prove/threat_search.hpp"

namespace inarow::engine::prove {

/// Proves a win or a loss in an unfinished game of five in a row. `search` keeps what it learns.
[[nodiscard]] Proof verify(ThreatSearch& search, const Position& position, const Request& request,
                           const std::stop_token& stop);

}  // namespace inarow::engine::prove
