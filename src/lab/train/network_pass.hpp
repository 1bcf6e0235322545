#pragma once

#include "lab/train/network_model.hpp"

namespace inarow::train {

/// Runs the real-valued network along a game, and adds the gradients to its model. It follows
/// engine/eval/kernel_plain.cpp, less the rounding. The model must not step during a game.
class NetworkPass {
 public:
  explicit NetworkPass(NetworkModel& model) : model_(model) {}

  void start_game(const engine::five::Board& board);
  /// After each stone.
  void follow();
  void finish_game();

  // For a position: `look`; then any of the rest; and `learn_look` if anything was learnt.
  void look();
  /// The corrections, in log-odds.
  [[nodiscard]] float value() const;
  void score_moves(engine::five::Pressure pressure, const engine::five::SquareList& moves,
                   float* scores);
  /// An error is the loss's derivative by the correction.
  void learn_value(float error);
  void learn_moves(const engine::five::SquareList& moves, const float* errors);
  void learn_look();

 private:
  using Hidden = std::array<float, engine::eval::kHidden>;
  /// One empty point, for as long as no stone changes its windows.
  struct Spot {
    RealRow features;
    RealRow gradient;
    std::array<int, 4> windows;
    bool open = false;
    /// 1 if it counts in contexts, else 0. A branch on it would be unpredictable.
    float near = 0;
  };
  struct Context {
    std::array<RealRow, 4> along;
    std::array<RealRow, 4> gates;
    RealRow sum;
  };

  void open(engine::five::Square square);
  void close(engine::five::Square square);
  /// Between Black's channels first and the mover's first, either way.
  [[nodiscard]] int turned(int index) const {
    return index ^ (index_of(board_->mover()) * engine::eval::kChannels);
  }
  [[nodiscard]] std::array<int, 3> bias_starts() const;
  [[nodiscard]] int query_bias_start() const;
  void ask_query();
  void learn_query(const std::array<RealRow, 2>& gradient);
  [[nodiscard]] Context context_of(engine::five::Square move) const;
  void learn_context(engine::five::Square move, const Context& context, float error);

  NetworkModel& model_;
  const engine::five::Board* board_ = nullptr;
  std::vector<Spot> spots_ = std::vector<Spot>(engine::five::kSquareCount);
  RealRow pool_{};
  /// Summed over the game. A spot's share is what was added while it was open.
  RealRow pool_gradient_{};

  // Of the present position.
  const float* head_ = nullptr;
  float* head_gradients_ = nullptr;
  Hidden hidden_{};
  Hidden hidden_gradient_{};
  int pressure_ = 0;
  /// For a move's own features, and for its context.
  std::array<RealRow, 2> query_{};
  std::vector<Context> contexts_;
};

}  // namespace inarow::train
