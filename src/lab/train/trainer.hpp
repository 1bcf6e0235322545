#pragma once

#include <list>
#include <optional>

#include "lab/train/choice.hpp"
#include "lab/train/fit.hpp"
#include "lab/train/lesson.hpp"
#include "lab/train/model.hpp"
#include "lab/train/network_pass.hpp"

namespace inarow::train {

/// How much the value counts beside the move scores, where they share the network.
inline constexpr float kValueWeight = 14;

/// Cross-entropies summed over positions, in nats, each times its lesson's weight.
struct LossSums {
  double value = 0;
  double policy = 0;
  double value_weight = 0;
  double policy_weight = 0;
  int agreements = 0;
  /// How many positions the value, and the move scores, were judged in.
  int values = 0;
  int choices = 0;

  [[nodiscard]] Losses means() const;
};

/// Replays games, summing their losses and, if it is learning, the gradients. It only reads the
/// models, so several can work at once between steps.
class Trainer {
 public:
  /// `network` may be null.
  Trainer(const Model& tables, const NetworkModel* network);
  Trainer(const Trainer&) = delete;
  Trainer& operator=(const Trainer&) = delete;

  void study(const SelfPlayGame& game, bool learning);
  /// Each moves the other's sums into its own.
  void take_losses(Trainer& other);
  void take_network_gradients(Trainer& other);

  LossSums losses;
  std::vector<float> table_gradients =
      std::vector<float>(engine::eval::kPerspectiveCount * engine::eval::kWeightCount);
  NetworkGradients network_gradients;

 private:
  [[nodiscard]] engine::five::Board& board_for(const RuleSet& rules);
  void study_position(engine::five::Board& board, const Turn& turn, const Lesson& lesson);
  void study_value(engine::five::Board& board, const Turn& turn, const Lesson& lesson);
  void study_policy(const engine::five::Board& board, const Turn& turn, const Lesson& lesson);
  [[nodiscard]] std::optional<float> study_shortlist(engine::five::Pressure pressure,
                                                     const engine::five::SquareList& moves,
                                                     const Choice& choice, MoveNumbers& scores,
                                                     MoveNumbers& errors);

  const Model& tables_;
  std::optional<NetworkPass> network_;
  std::list<engine::five::Board> boards_;
  bool learning_ = false;
  const float* weights_ = nullptr;
  float* gradients_ = nullptr;
  std::vector<float> discarded_ = std::vector<float>(engine::eval::kWeightCount);
};

}  // namespace inarow::train
