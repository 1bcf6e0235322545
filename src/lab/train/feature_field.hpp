#pragma once

#include "lab/train/network_model.hpp"

namespace inarow::train {

/// The real-valued features of every empty point along a game, and the way back for their
/// gradients. Black's channels come first. The model must not step during a game.
class FeatureField {
 public:
  /// What the features around a point come to, and the steps on the way.
  struct Context {
    std::array<RealRow, 4> along;
    std::array<RealRow, 4> gates;
    RealRow around;
    RealRow sum;
  };

  FeatureField(const NetworkModel& model, NetworkGradients& gradients)
      : model_(model), gradients_(gradients) {}

  void start_game(const engine::five::Board& board);
  /// After each stone.
  void follow();
  void finish_game();

  [[nodiscard]] const engine::five::Board& board() const { return *board_; }
  [[nodiscard]] const RealRow& pool() const { return pool_; }
  [[nodiscard]] const RealRow& features(engine::five::Square square) const {
    return spots_[square].features;
  }
  [[nodiscard]] Context context(engine::five::Square square) const;

  void backward_pool(const RealRow& gradient);
  void backward_features(engine::five::Square square, const RealRow& gradient);
  void backward_context(engine::five::Square square, const Context& context,
                        const RealRow& gradient);

 private:
  /// One empty point, for as long as no stone changes its windows.
  struct Spot {
    /// Zero unless it is open.
    RealRow features;
    RealRow gradient;
    std::array<int, 4> windows;
    bool open = false;
  };

  void open(engine::five::Square square);
  void close(engine::five::Square square);
  /// Adds `features` times the factors that start at `place`.
  void add_weighed(RealRow& sum, const RealRow& features, int place) const;
  /// Adds to the gradients of those factors, and to `for_features`.
  void backward_weighed(const RealRow& gradient, const RealRow& features, int place,
                        RealRow& for_features);

  const NetworkModel& model_;
  NetworkGradients& gradients_;
  const engine::five::Board* board_ = nullptr;
  std::vector<Spot> spots_ = std::vector<Spot>(engine::five::kSquareCount);
  RealRow pool_{};
  /// Summed over the game. A spot's share is what was added while it was open.
  RealRow pool_gradient_{};
};

}  // namespace inarow::train
