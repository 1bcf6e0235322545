#include "front/gomocup/move_source.hpp"

#include "engine/opening.hpp"

namespace inarow::gomocup {

engine::Analysis EngineMoveSource::search(const Question& question) {
  return engine_for(question).search(question.position, question.limits, question.stop,
                                     question.progress);
}

std::vector<Move> EngineMoveSource::swap2_turn(const Question& question) {
  Random random(question.seed);
  return engine::swap2_turn(engine_for(question), question.position, question.limits, random,
                            question.stop);
}

engine::Engine& EngineMoveSource::engine_for(const Question& question) {
  if (question.table_bytes != table_bytes_) engine_.set_table_bytes(question.table_bytes);
  table_bytes_ = question.table_bytes;
  return engine_;
}

}  // namespace inarow::gomocup
