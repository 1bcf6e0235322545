#include "lab/train/fit.hpp"

#include <cmath>
#include <list>

#include "base/random.hpp"
#include "engine/search/fours.hpp"
#include "lab/train/model.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

constexpr int kGamesPerStep = 96;
constexpr int kHeldOutEvery = 20;
/// How much of a label comes from later searches, which knew more.
constexpr float kHindsight = 0.65F;

std::vector<float> value_labels(const SelfPlayGame& game) {
  std::vector<float> labels(game.turns.size());
  for (auto i = std::ssize(labels) - 1; i >= 0; --i) {
    const Turn& turn = game.turns[i];
    labels[i] = static_cast<float>(turn.win_rate) / kWinRateSteps;
    const bool proven = turn.win_rate == 0 || turn.win_rate == kWinRateSteps;
    if (i + 1 < std::ssize(labels) && turn.played == turn.best && !proven) {
      labels[i] += kHindsight * (1 - labels[i + 1] - labels[i]);
    }
  }
  return labels;
}

/// Replays games, summing their losses and, if it is learning, the gradients.
class Pupil {
 public:
  explicit Pupil(Model& model) : model_(model) {}

  void study(const SelfPlayGame& game, bool learning) {
    five::Board& board = board_for(game.rules);
    const auto labels = value_labels(game);
    for (const Move move : game.opening) board.play(five::square_of(move));
    for (std::size_t i = 0; i < game.turns.size(); ++i) {
      if (is_left_to_the_tables(board)) {
        const auto view = eval::view_of(game.rules.rule(), board.mover());
        weights_ = model_.weights(view);
        gradients_ = learning ? model_.gradients(view) : discarded_.data();
        study_value(board, labels[i]);
        if (game.turns[i].win_rate > 0) study_policy(board, five::square_of(game.turns[i].best));
      }
      board.play(five::square_of(game.turns[i].played));
    }
    while (board.empty_count() < game.rules.area()) board.undo();
  }

  /// The means since the last call.
  Losses take_losses() {
    const double choices = std::max(std::exchange(choices_, 0), 1);
    const Losses sums = std::exchange(sums_, {});
    return {sums.value / std::max(sums.positions, 1), sums.policy / choices,
            sums.agreement / choices, sums.positions};
  }

 private:
  static bool is_left_to_the_tables(const five::Board& board) {
    return board.count(board.waiter(), five::Threat::kFive) == 0 && !five::find_quick_win(board);
  }

  five::Board& board_for(const RuleSet& rules) {
    const auto found = std::ranges::find(boards_, rules, &five::Board::rules);
    return found != boards_.end() ? *found : boards_.emplace_back(Position(rules));
  }

  void study_value(five::Board& board, float label) {
    // The search finds these wins itself, so the value need not.
    if (engine::search::FourSearch(board, 30).run()) return;
    five::SquareList empty;
    board.find_near(empty);
    board.find_far(empty);
    const auto for_each_feature = [&](auto visit) {
      visit(eval::summary_feature(board));
      for (const five::Square square : empty) {
        visit(eval::kMoverCodes.start + board.code(board.mover(), square));
        visit(eval::kWaiterCodes.start + board.code(board.waiter(), square));
      }
    };
    float sum = 0;
    for_each_feature([&](int feature) { sum += weights_[feature]; });
    const float guess = std::clamp(1 / (1 + std::exp(-sum)), 1e-6F, 1 - 1e-6F);
    for_each_feature([&](int feature) { gradients_[feature] += guess - label; });
    sums_.value -= label * std::log(guess) + (1 - label) * std::log(1 - guess);
    ++sums_.positions;
  }

  void study_policy(const five::Board& board, five::Square best) {
    five::SquareList moves;
    const eval::MoveFeatures features(board, five::find_moves(board, moves));
    if (moves.size() < 2 || !moves.contains(best)) return;
    std::array<float, kMaxPoints> odds;
    std::array<decltype(features.of(best)), kMaxPoints> features_of;
    float total = 0;
    for (int i = 0; i < moves.size(); ++i) {
      features_of[i] = features.of(moves[i]);
      float score = 0;
      for (const int feature : features_of[i]) score += weights_[feature];
      total += odds[i] = std::exp(std::clamp(score, -40.0F, 40.0F));
    }
    for (int i = 0; i < moves.size(); ++i) {
      const float error = odds[i] / total - static_cast<float>(moves[i] == best);
      for (const int feature : features_of[i]) gradients_[feature] += error;
      if (moves[i] == best) sums_.policy -= std::log(odds[i] / total);
    }
    const auto top = std::max_element(odds.begin(), odds.begin() + moves.size()) - odds.begin();
    sums_.agreement += moves[static_cast<int>(top)] == best;
    ++choices_;
  }

  Model& model_;
  std::list<five::Board> boards_;
  const float* weights_ = nullptr;
  float* gradients_ = nullptr;
  std::vector<float> discarded_ = std::vector<float>(eval::kWeightCount);
  Losses sums_;
  int choices_ = 0;
};

}  // namespace

SharedTables fit_tables(const std::vector<SelfPlayGame>& games, int epochs, std::uint64_t seed,
                        const std::function<void(const EpochReport&)>& progress) {
  std::vector<const SelfPlayGame*> training;
  std::vector<const SelfPlayGame*> held_out;
  for (std::size_t i = 0; i < games.size(); ++i) {
    ((i + 1) % kHeldOutEvery == 0 ? held_out : training).push_back(&games[i]);
  }
  Model model;
  Pupil pupil(model);
  Random random(seed);
  const auto count = static_cast<float>(training.size());
  float studied = 0;
  for (int epoch = 1; epoch <= epochs; ++epoch) {
    random.shuffle(training);
    for (std::size_t i = 1; i <= training.size(); ++i, ++studied) {
      pupil.study(*training[i - 1], true);
      if (i % kGamesPerStep != 0 && i != training.size()) continue;
      model.step(1 - studied / (count * static_cast<float>(epochs)), kGamesPerStep / count);
    }
    const Losses trained = pupil.take_losses();
    for (const SelfPlayGame* game : held_out) pupil.study(*game, false);
    progress({epoch, trained, pupil.take_losses()});
  }
  model.step(0, 0);
  return model.rounded();
}

}  // namespace inarow::train
