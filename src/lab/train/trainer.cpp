#include "lab/train/trainer.hpp"

#include "engine/search/fours.hpp"

namespace inarow::train {
namespace {

namespace eval = engine::eval;
namespace five = engine::five;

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

}  // namespace

Losses LossSums::means() const {
  const auto mean = [](double sum, double count) { return count > 0 ? sum / count : 0; };
  return {mean(value, value_weight), mean(policy, policy_weight), mean(agreements, choices),
          values};
}

Trainer::Trainer(const Model& tables, const NetworkModel* network) : tables_(tables) {
  if (network == nullptr) return;
  network_gradients = network->zero_gradients();
  network_.emplace(*network, network_gradients);
}

void Trainer::study(const SelfPlayGame& game, bool learning) {
  learning_ = learning;
  five::Board& board = board_for(game.rules);
  const auto lessons = lessons_of(game);
  for (const Move move : game.opening) board.play(five::square_of(move));
  if (network_) network_->field.start_game(board);
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    if (is_left_to_the_weights(board)) study_position(board, game.turns[i], lessons[i]);
    board.play(five::square_of(game.turns[i].played));
    if (network_) network_->field.follow();
  }
  if (network_) network_->field.finish_game();
  while (board.empty_count() < game.rules.area()) board.undo();
}

void Trainer::take_losses(Trainer& other) {
  const LossSums more = std::exchange(other.losses, {});
  losses = {losses.value + more.value,
            losses.policy + more.policy,
            losses.value_weight + more.value_weight,
            losses.policy_weight + more.policy_weight,
            losses.agreements + more.agreements,
            losses.values + more.values,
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

void Trainer::study_position(five::Board& board, const Turn& turn, const Lesson& lesson) {
  const auto perspective = eval::perspective_of(board.rules().rule(), board.mover());
  weights_ = tables_.weights(perspective);
  gradients_ = learning_ ? &table_gradients[Model::offset(perspective)] : discarded_.data();
  if (network_) network_->forward();
  study_value(board, turn, lesson);
  if (lesson.move_weight > 0) study_policy(board, turn, lesson);
  if (network_ && learning_) network_->backward();
}

void Trainer::study_value(five::Board& board, const Turn& turn, const Lesson& lesson) {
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
  const float label = lesson.win_rate;
  const float error = lesson.value_weight * (guess - label);
  for_each_feature([&](int feature) { gradients_[feature] += error; });
  if (network_ && learning_) {
    network_->backward_output(eval::kValue, kValueWeight * error);
    backward_swings(*network_, sum, turn);
  }
  losses.value -=
      lesson.value_weight * (label * std::log(guess) + (1 - label) * std::log(1 - guess));
  losses.value_weight += lesson.value_weight;
  ++losses.values;
}

/// The tables also learn to choose by themselves, because they pick the network's shortlist.
void Trainer::study_policy(const five::Board& board, const Turn& turn, const Lesson& lesson) {
  five::SquareList moves;
  const five::Pressure pressure = five::find_moves(board, moves);
  const eval::MoveFeatures features(board, pressure);
  const auto place_of = [&](Move move) {
    return static_cast<int>(std::ranges::find(moves, five::square_of(move)) - moves.begin());
  };
  const int best = place_of(turn.best);
  if (moves.size() < 2 || best == moves.size()) return;
  const int follow_up = place_of(lesson.follow_up.value_or(turn.best));
  const Choice choice{moves.size(), best, follow_up < moves.size() ? follow_up : best,
                      lesson.move_weight};
  MoveNumbers scores;
  std::array<decltype(features.of(moves[0])), kMaxPoints> features_of;
  for (int i = 0; i < moves.size(); ++i) {
    features_of[i] = features.of(moves[i]);
    scores[i] = 0;
    for (const int feature : features_of[i]) scores[i] += weights_[feature];
  }
  MoveNumbers errors;
  float loss = choice.compare(scores, errors);
  if (network_) choice.stress_surprise(errors);
  const auto correct_tables = [&] {
    for (int i = 0; i < moves.size(); ++i) {
      for (const int feature : features_of[i]) gradients_[feature] += errors[i];
    }
  };
  correct_tables();
  if (network_) {
    loss = study_shortlist(pressure, moves, choice, scores, errors).value_or(loss);
    correct_tables();
  }
  losses.policy += loss;
  losses.policy_weight += choice.weight;
  losses.agreements += *std::max_element(scores.data(), &scores[moves.size()]) == scores[best];
  ++losses.choices;
}

/// Replaces the scores and errors by those with the network's corrections, and gives their loss,
/// if the network has a say.
std::optional<float> Trainer::study_shortlist(five::Pressure pressure,
                                              const five::SquareList& moves, const Choice& choice,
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
  if (shortlist.size() < 2) return std::nullopt;
  MoveNumbers listed;
  network_->score_moves(pressure, shortlist, listed.data());
  for (int i = 0; i < shortlist.size(); ++i) scores[places[i]] += listed[i];
  const float loss = choice.compare(scores, errors);
  choice.stress_surprise(errors);
  for (int i = 0; i < shortlist.size(); ++i) listed[i] = errors[places[i]];
  if (learning_) network_->backward_moves(shortlist, listed.data());
  return loss;
}

}  // namespace inarow::train
