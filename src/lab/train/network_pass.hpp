#pragma once

#include "lab/train/feature_field.hpp"

namespace inarow::train {

/// Runs the real-valued network on the field's position, and sums the gradients. It
/// follows engine/eval/kernel_plain.cpp, less the rounding.
class NetworkPass {
 public:
  NetworkPass(const NetworkModel& model, NetworkGradients& gradients)
      : field(model, gradients), model_(model), gradients_(gradients) {}

  // For a position: `forward`; then any of the rest; and `backward` if anything was learnt.
  void forward();
  /// The results are corrections, in log-odds.
  [[nodiscard]] float output(engine::eval::Output which) const;
  void score_moves(engine::five::Pressure pressure, const engine::five::SquareList& moves,
                   float* scores);
  /// An error is the loss's derivative by the correction.
  void backward_output(engine::eval::Output which, float error);
  void backward_moves(const engine::five::SquareList& moves, const float* errors);
  void backward();

  FeatureField field;

 private:
  template <int kCount>
  using Reals = std::array<float, kCount>;
  using Hidden = Reals<engine::eval::kHidden>;
  using Query = Reals<engine::eval::kQuerySize>;
  /// A sharp point or a move. The mover's channels come first, except in `context`.
  struct Description {
    FeatureField::Context context;
    RealRow inputs;
    /// Its features, context and outlook: what a Query weighs.
    Query numbers;
    Query gradient;
    engine::five::Square square;
  };

  /// Between Black's channels first and the mover's first, either way.
  [[nodiscard]] RealRow turned(const float* channels) const;
  [[nodiscard]] std::array<int, 3> bias_starts() const;
  [[nodiscard]] int query_bias_start() const;
  [[nodiscard]] Description& describe(engine::five::Square square);
  void backward_description(const Description& point);

  template <int kInputs, int kOutputs>
  [[nodiscard]] Reals<kOutputs> run_layer(int start, const float* inputs,
                                          const float* biases) const;
  /// Gives the inputs' gradient.
  template <int kInputs, int kOutputs>
  [[nodiscard]] Reals<kInputs> backward_layer(int start, const float* inputs,
                                              const Reals<kOutputs>& gradient);

  const NetworkModel& model_;
  NetworkGradients& gradients_;

  // Of the present position.
  const float* head_ = nullptr;
  float* head_gradients_ = nullptr;
  /// The sharp points come first.
  std::vector<Description> points_;
  int sharp_count_ = 0;
  Hidden sharp_sum_{};
  Reals<engine::eval::kWidth + engine::eval::kHidden> inputs_{};
  /// By layer.
  std::array<Hidden, 2> hidden_{};
  std::array<Hidden, 2> hidden_gradient_{};
  int pressure_ = 0;
  Query query_{};
};

}  // namespace inarow::train
