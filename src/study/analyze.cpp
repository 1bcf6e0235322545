#include "study/analyze.hpp"

#include "engine/verdict.hpp"

namespace inarow::study {

engine::Analysis analyze(engine::Engine& engine, const Position& position,
                         const engine::Limits& limits, const std::stop_token& stop,
                         const engine::Progress& progress) {
  if (position.outcome().is_over()) return {.verdict = engine::final_verdict(position)};
  return engine.search(position, limits, stop, progress);
}

}  // namespace inarow::study
