#pragma once

#include "engine/eval/kernel.hpp"
#include "engine/eval/memo.hpp"
#include "os/pages.hpp"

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
  /// Call it while the board is still at `ply`, before each move from there.
  void leave(int ply, five::Square move);

  /// For the mover, in 1/kValueScale of log-odds.
  [[nodiscard]] int value(int ply);
  /// As `value`, by the tables alone.
  [[nodiscard]] int rough_value() const { return position_value(board_, weights()); }
  /// How much further than usual a search may move `value`: kSwingUp or kSwingDown. The tables
  /// cannot tell, and say 0.
  [[nodiscard]] int swing(int ply, Output way) {
    return network_ == nullptr ? 0 : output(ply, way);
  }
  /// In 1/kPolicyScale of log-odds, in the order of `moves`.
  void score_moves(int ply, five::Pressure pressure, const five::SquareList& moves, int* scores);

 private:
  using Outputs = std::array<std::int16_t, kOutputCount>;
  /// Longer shortlists are rare.
  static constexpr int kLongestRemembered = 60;
  using Corrections = std::array<std::int16_t, kLongestRemembered>;
  struct Workspace {
    explicit Workspace(const Network& network) : paired_rays(network.neighbours) {}

    PairedRays paired_rays;
    CoarseField field{};
    Descriptions sharp;
    // Deepening and repeated searches come back to most positions.
    Memo<Outputs, 1 << 15> outputs;
    Memo<Corrections, 1 << 13> corrections;
  };
  static_assert(sizeof(Workspace) <= os::kHugePageBytes);
  struct State {
    alignas(2 * kWidth) Pool pool;
    BothHidden hidden;
    bool has_hidden;
    Overwritten overwritten;
  };

  [[nodiscard]] const Weights& weights() const { return *weights_[index_of(board_.mover())]; }
  [[nodiscard]] const Head& head() const { return *heads_[index_of(board_.mover())]; }
  void catch_up(int ply);
  void rewind_field(int ply);
  [[nodiscard]] KernelInput kernel_input(int ply);
  [[nodiscard]] const BothHidden& hidden(int ply);
  [[nodiscard]] int output(int ply, Output which);
  void correct_scores(int ply, five::Pressure pressure, const five::SquareList& moves, int least,
                      int* scores);

  const five::Board& board_;
  const Network* network_;
  Kernel kernel_;
  std::array<const Weights*, 2> weights_{};
  std::array<const Head*, 2> heads_{};
  std::vector<State> states_;
  std::shared_ptr<Workspace> work_;
  /// The hash of the position whose sharp points the workspace holds.
  std::uint64_t described_ = 0;
  /// The ply that the field shows. The states up to it are those of the present line.
  int field_ply_ = 0;
};

}  // namespace inarow::engine::eval
