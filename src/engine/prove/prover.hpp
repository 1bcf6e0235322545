#pragma once

#include <memory>
#include <stop_token>

#include "engine/prove/proof.hpp"
#include "rules/position.hpp"

namespace inarow::engine::prove {

class ThreatSearch;

/// Proves what it can of any position: by the exact solver on a small board, by the threat search
/// in five in a row, and otherwise by the general search. Related positions are solved faster by
/// one solver. One thread at a time may call it; with no time limit it is exactly repeatable.
class Prover {
 public:
  Prover();
  ~Prover();

  [[nodiscard]] Proof solve(const Position& position, const Request& request,
                            const std::stop_token& stop = {});

 private:
  Proof search_threats(const Position& position, const Request& request,
                       const std::stop_token& stop);

  std::unique_ptr<ThreatSearch> threats_;
};

}  // namespace inarow::engine::prove
