#include <algorithm>
#include <iostream>

#include "app/options.hpp"
#include "app/weights_input.hpp"
#include "front/gomocup/brain.hpp"
#include "opponents/opponent.hpp"

namespace inarow::app {
namespace {

/// Plays as a rung of the ladder.
class LevelMoveSource : public gomocup::EngineMoveSource {
 public:
  using EngineMoveSource::EngineMoveSource;

  engine::Analysis search(const gomocup::Question& question) override {
    if (!has_level()) return EngineMoveSource::search(question);
    const Clock::time_point start = Clock::now();
    engine::Analysis seen;
    const Move move = opponents::choose_move(engine_for(question), question.position,
                                             opponent_for(question), question.stop,
                                             [&](const engine::Analysis& analysis) {
                                               seen = analysis;
                                               if (question.progress) question.progress(analysis);
                                             })
                          .move;
    std::erase_if(seen.lines, [&](const engine::Line& line) { return line.moves[0] != move; });
    if (seen.lines.empty()) seen = {.lines = {engine::Line{{move}}}};
    seen.seconds = seconds_since(start);
    return seen;
  }
};

int run_engine(const Invocation& call) {
  gomocup::Defaults defaults{read_rules(call), read_limits(call)};
  if (call.has(kSeedOption)) defaults.seed = read_seed(call);
  LevelMoveSource source(read_level(call, defaults.rules));
  if (const auto config = read_engine_config(call)) source.configure(*config);
  gomocup::run_brain(*std::cin.rdbuf(), std::cout, source, defaults);
  return 0;
}

}  // namespace

Command engine_command() {
  return {"engine",
          "",
          tr("Speak the Gomocup protocol on stdin and stdout"),
          {kLevelOption, kGameOption, kLineLengthOption, kTimeOption, kNodesOption, kThreadsOption,
           kSeedOption, kWeightsOption},
          {"engine", "engine --level 4"},
          run_engine};
}

}  // namespace inarow::app
