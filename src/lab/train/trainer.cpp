#include "lab/train/trainer.hpp"

#include "engine/search/fours.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

/// How much of a label comes from later searches, which knew more.
constexpr float kHindsight = 0.8F;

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

bool is_left_to_the_weights(const five::Board& board) {
  return board.count(board.opponent(), five::Threat::kFive) == 0 && !five::find_quick_win(board);
}

/// Quantile regression: each swing settles where one search in seven goes beyond it.
void backward_swings(NetworkPass& network, float value, const Turn& turn) {
  constexpr float kShareBeyond = 1.0F / 7;
  // About where the search squeezes its scores.
  constexpr float kMostLogOdds = 2.5F;
  const float searched = std::log((turn.win_rate + 1.0F) / (kWinRateSteps + 1.0F - turn.win_rate));
  const float rise = std::clamp(searched, -kMostLogOdds, kMostLogOdds) -
                     std::clamp(value, -kMostLogOdds, kMostLogOdds);
  for (const auto& [way, swing] : {std::pair(eval::kSwingUp, rise), {eval::kSwingDown, -rise}}) {
    const bool beyond = swing > eval::kUsualSwing + network.output(way);
    network.backward_output(way, kShareBeyond - static_cast<float>(beyond));
  }
}

/// Each move's chance by a softmax, less 1 for the best move.
void softmax_errors(const float* scores, int count, int best, float* errors) {
  const float top = *std::max_element(scores, scores + count);
  float total = 0;
  for (int i = 0; i < count; ++i) total += errors[i] = std::exp(std::max(scores[i] - top, -30.0F));
  for (int i = 0; i < count; ++i) errors[i] /= total;
  errors[best] -= 1;
}

}  // namespace

Losses LossSums::means() const {
  const double count = std::max(choices, 1);
  return {value / std::max(values, 1), policy / count, agreements / count, values};
}

Trainer::Trainer(const Model& tables, const NetworkModel* network) : tables_(tables) {
  if (network == nullptr) return;
  network_gradients = network->zero_gradients();
  network_.emplace(*network, network_gradients);
}

void Trainer::study(const SelfPlayGame& game, bool learning) {
  learning_ = learning;
  five::Board& board = board_for(game.rules);
  const auto labels = value_labels(game);
  for (const Move move : game.opening) board.play(five::square_of(move));
  if (network_) network_->field.start_game(board);
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    if (is_left_to_the_weights(board)) study_position(board, game.turns[i], labels[i]);
    board.play(five::square_of(game.turns[i].played));
    if (network_) network_->field.follow();
  }
  if (network_) network_->field.finish_game();
  while (board.empty_count() < game.rules.area()) board.undo();
}

void Trainer::take_losses(Trainer& other) {
  const LossSums more = std::exchange(other.losses, {});
  losses = {losses.value + more.value, losses.policy + more.policy,
            losses.agreements + more.agreements, losses.values + more.values,
            losses.choices + more.choices};
}

void Trainer::take_network_gradients(Trainer& other) {
  pour(other.network_gradients.rows, network_gradients.rows);
  pour(other.network_gradients.gates, network_gradients.gates);
  pour(other.network_gradients.neighbours, network_gradients.neighbours);
  pour(other.network_gradients.heads, network_gradients.heads);
}

five::Board& Trainer::board_for(const RuleSet& rules) {
  const auto found = std::ranges::find(boards_, rules, &five::Board::rules);
  return found != boards_.end() ? *found : boards_.emplace_back(Position(rules));
}

void Trainer::study_position(five::Board& board, const Turn& turn, float label) {
  const auto perspective = eval::perspective_of(board.rules().rule(), board.mover());
  weights_ = tables_.weights(perspective);
  gradients_ = learning_ ? &table_gradients[Model::offset(perspective)] : discarded_.data();
  if (network_) network_->forward();
  study_value(board, turn, label);
  if (turn.win_rate > 0) study_policy(board, five::square_of(turn.best));
  if (network_ && learning_) network_->backward();
}

void Trainer::study_value(five::Board& board, const Turn& turn, float label) {
  // The search finds these wins itself, so the value need not.
  if (engine::search::FourSearch(board, 30).run()) return;
  five::SquareList empty;
  board.find_near(empty);
  board.find_far(empty);
  const auto for_each_feature = [&](auto visit) {
    visit(eval::summary_feature(board));
    for (const five::Square square : empty) {
      visit(eval::kMoverCodes.start + board.code(board.mover(), square));
      visit(eval::kOpponentCodes.start + board.code(board.opponent(), square));
    }
  };
  float sum = network_ ? network_->output(eval::kValue) : 0;
  for_each_feature([&](int feature) { sum += weights_[feature]; });
  const float guess = std::clamp(1 / (1 + std::exp(-sum)), 1e-6F, 1 - 1e-6F);
  for_each_feature([&](int feature) { gradients_[feature] += guess - label; });
  if (network_ && learning_) {
    network_->backward_output(eval::kValue, kValueWeight * (guess - label));
    backward_swings(*network_, sum, turn);
  }
  losses.value -= label * std::log(guess) + (1 - label) * std::log(1 - guess);
  ++losses.values;
}

/// The tables also learn to choose by themselves, because they pick the network's shortlist.
void Trainer::study_policy(const five::Board& board, five::Square best) {
  five::SquareList moves;
  const five::Pressure pressure = five::find_moves(board, moves);
  const eval::MoveFeatures features(board, pressure);
  const auto chosen = static_cast<int>(std::ranges::find(moves, best) - moves.begin());
  if (moves.size() < 2 || chosen == moves.size()) return;
  MoveNumbers scores;
  std::array<decltype(features.of(best)), kMaxPoints> features_of;
  for (int i = 0; i < moves.size(); ++i) {
    features_of[i] = features.of(moves[i]);
    scores[i] = 0;
    for (const int feature : features_of[i]) scores[i] += weights_[feature];
  }
  MoveNumbers errors;
  softmax_errors(scores.data(), moves.size(), chosen, errors.data());
  const auto correct_tables = [&] {
    for (int i = 0; i < moves.size(); ++i) {
      for (const int feature : features_of[i]) gradients_[feature] += errors[i];
    }
  };
  correct_tables();
  if (network_) {
    study_shortlist(pressure, moves, chosen, scores, errors);
    correct_tables();
  }
  losses.policy -= std::log(std::max(errors[chosen] + 1, 1e-7F));
  losses.agreements += *std::max_element(scores.data(), &scores[moves.size()]) == scores[chosen];
  ++losses.choices;
}

/// Replaces the scores and errors by those with the network's corrections.
void Trainer::study_shortlist(five::Pressure pressure, const five::SquareList& moves, int best,
                              MoveNumbers& scores, MoveNumbers& errors) {
  const float least = *std::max_element(scores.data(), &scores[moves.size()]) -
                      static_cast<float>(eval::kShortlistGap) / eval::kPolicyScale;
  five::SquareList shortlist;
  std::array<int, kMaxPoints> places;
  for (int i = 0; i < moves.size(); ++i) {
    if (scores[i] < least) continue;
    places[shortlist.size()] = i;
    shortlist.add(moves[i]);
  }
  if (shortlist.size() < 2) return;
  MoveNumbers listed;
  network_->score_moves(pressure, shortlist, listed.data());
  for (int i = 0; i < shortlist.size(); ++i) scores[places[i]] += listed[i];
  softmax_errors(scores.data(), moves.size(), best, errors.data());
  for (int i = 0; i < shortlist.size(); ++i) listed[i] = errors[places[i]];
  if (learning_) network_->backward_moves(shortlist, listed.data());
}

}  // namespace inarow::train
