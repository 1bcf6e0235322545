#pragma once

#include <list>
#include <optional>

#include "lab/train/fit.hpp"
#include "lab/train/model.hpp"
#include "lab/train/network_pass.hpp"

namespace inarow::train {

/// Replays games, summing their losses and, if it is learning, the gradients.
class Trainer {
 public:
  /// `network` may be null.
  Trainer(Model& tables, NetworkModel* network);

  void study(const SelfPlayGame& game, bool learning);
  /// The means since the last call.
  [[nodiscard]] Losses take_losses();

 private:
  using MoveNumbers = std::array<float, kMaxPoints>;

  [[nodiscard]] engine::five::Board& board_for(const RuleSet& rules);
  void study_position(engine::five::Board& board, const Turn& turn, float label);
  void study_value(engine::five::Board& board, const Turn& turn, float label);
  void study_policy(const engine::five::Board& board, engine::five::Square best);
  void study_shortlist(engine::five::Pressure pressure, const engine::five::SquareList& moves,
                       int best, MoveNumbers& scores, MoveNumbers& errors);

  Model& tables_;
  std::optional<NetworkPass> network_;
  std::list<engine::five::Board> boards_;
  bool learning_ = false;
  const float* weights_ = nullptr;
  float* gradients_ = nullptr;
  std::vector<float> discarded_ = std::vector<float>(engine::eval::kWeightCount);
  Losses sums_;
  int choices_ = 0;
};

}  // namespace inarow::train
