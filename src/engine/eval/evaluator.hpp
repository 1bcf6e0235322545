#pragma once

#include "engine/eval/kernel.hpp"

namespace inarow::engine::eval {

/// One thread's values and move scores along the line that it is searching: by the tables, and
/// corrected by the network if there is one. It keeps a state for each ply, so undo needs no call.
class Evaluator {
 public:
  /// `network` may be null. The board must sum the tables' code values.
  Evaluator(const five::Board& board, const Tables& tables, const Network* network, int most_plies,
            const Kernel& kernel = usable_kernels().front());

  /// Takes the board's position as ply 0.
  void start();
  /// Takes the board's position as `ply`, one stone on from `ply` - 1.
  void advance(int ply);

  /// For the mover, in 1/kValueScale of log-odds.
  [[nodiscard]] int value(int ply);
  /// As `value`, by the tables alone; it needs no `advance`.
  [[nodiscard]] int rough_value() const { return position_value(board_, weights()); }
  /// In 1/kPolicyScale of log-odds, in the order of `moves`.
  void score_moves(int ply, five::Pressure pressure, const five::SquareList& moves, int* scores);

 private:
  struct State {
    Pool pool;
    Hidden hidden;
    bool has_hidden;
  };

  [[nodiscard]] const Weights& weights() const { return *weights_[index_of(board_.mover())]; }
  [[nodiscard]] const Head& head() const { return *heads_[index_of(board_.mover())]; }
  [[nodiscard]] const Hidden& hidden(int ply);
  void correct_scores(int ply, five::Pressure pressure, const five::SquareList& moves, int least,
                      int* scores);

  const five::Board& board_;
  const Network* network_;
  Kernel kernel_;
  std::array<const Weights*, 2> weights_{};
  std::array<const Head*, 2> heads_{};
  std::vector<State> states_;
  std::unique_ptr<CoarseFeatures> scratch_;
};

}  // namespace inarow::engine::eval
