#include "front/gomocup/move_source.hpp"

#include "opponents/balance.hpp"
#include "opponents/opening_choice.hpp"

namespace inarow::gomocup {

engine::Analysis EngineMoveSource::search(const Question& question) {
  return engine_for(question).search(question.position, question.limits, question.stop,
                                     question.progress);
}

std::vector<Move> EngineMoveSource::swap2_turn(const Question& question) {
  return opponents::swap2_turn(engine_for(question), question.position, opponent_for(question),
                               question.stop);
}

std::vector<OpeningAction> EngineMoveSource::opening_turn(const Question& question,
                                                          const OpeningState& opening) {
  return opponents::opening_turn(engine_for(question), opening, opponent_for(question),
                                 question.stop);
}

std::vector<Move> EngineMoveSource::balance(const Question& question, int stones, double win_rate) {
  return opponents::moves_toward(engine_for(question), question.position, stones, win_rate,
                                 opponent_for(question), question.stop);
}

opponents::Opponent EngineMoveSource::opponent_for(const Question& question) const {
  const int top = opponents::top_level(question.position.rules());
  return {std::min(level_.value_or(top), top), question.seed, question.limits};
}

engine::Engine& EngineMoveSource::engine_for(const Question& question) {
  if (question.table_bytes != table_bytes_) engine_.set_table_bytes(question.table_bytes);
  table_bytes_ = question.table_bytes;
  return engine_;
}

}  // namespace inarow::gomocup
