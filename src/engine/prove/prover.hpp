#pragma once

#include <memory>
#include <stop_token>

#include "engine/engine.hpp"
#include "engine/prove/proof.hpp"
#include "rules/position.hpp"

namespace inarow::engine::prove {

class Verifier;

/// Proves what it can of any position: by the exact solver on a small board, by the verifier
/// in five in a row, and otherwise by the general search. Related positions are solved faster by
/// one solver. One thread at a time may call it; with no time limit it is exactly repeatable.
class Prover {
 public:
  Prover();
  /// Shares what `engine` has learnt, and must not outlive it. Short of Reach::kAny it makes no use
  /// of it in five in a row, and so may be called from the engine's progress callback.
  explicit Prover(Engine& engine);
  ~Prover();

  [[nodiscard]] Proof solve(const Position& position, const Request& request,
                            const std::stop_token& stop = {});

 private:
  Proof verify(const Position& position, const Request& request, const std::stop_token& stop);

  std::unique_ptr<Engine> own_engine_;
  Engine& engine_;
  std::unique_ptr<Verifier> verifier_;
};

}  // namespace inarow::engine::prove
