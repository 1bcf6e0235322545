#pragma once

#include <stop_token>

#include "engine/engine.hpp"
#include "engine/prove/proof.hpp"
#include "engine/prove/short_search.hpp"
#include "engine/prove/vct.hpp"

namespace inarow::engine::prove {

/// Proves wins and losses of five in a row under one rule set: by fours, then by threats and by the
/// engine's own search in turns. Composed problems fall to the first two, and the wins of real
/// games, which need quiet moves, to the last. It keeps what it learns.
class Verifier {
 public:
  Verifier(const Position& position, Engine& engine);

  [[nodiscard]] const RuleSet& rules() const { return board_.rules(); }
  /// Call it before the first proof.
  void reserve(std::size_t bytes) { memory_.reserve(bytes); }
  /// For an unfinished game.
  [[nodiscard]] Proof verify(const Position& position, const Request& request,
                             const std::stop_token& stop);

 private:
  friend class ProofLine;
  class Attempts;

  struct Found {
    Verdict verdict = Verdict::kUnknown;
    /// The winner's.
    Win win;
    Reach reach = Reach::kAny;
    bool is_exhausted = false;
  };
  /// `position` is the one on the board.
  [[nodiscard]] Found find(const Position& position, const Request& request,
                           const std::stop_token& stop);
  [[nodiscard]] std::uint64_t nodes() const { return counter_.counted() + engine_nodes_; }

  Engine& engine_;
  Config config_;
  five::Board board_;
  Memory memory_;
  search::NodeCounter counter_;
  std::uint64_t engine_nodes_ = 0;
  VcfSearch vcf_{board_, counter_};
  VctSearch vct_{config_, board_, memory_, vcf_, counter_};
  ShortSearch short_search_{board_, memory_, counter_};
};

}  // namespace inarow::engine::prove
