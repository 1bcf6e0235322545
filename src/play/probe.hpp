#pragma once

#include <optional>

#include "play/job_handle.hpp"
#include "play/proof_walk.hpp"
#include "play/views.hpp"

namespace inarow::play {

/// One question about an analysis's position, from its asking until it is closed.
class Probe {
 public:
  /// Begins to think at once. `point` is for Tool::kQuestion.
  Probe(JobRunner& runner, Tool tool, const Position& position, const coach::Effort& effort,
        Point point = {});

  [[nodiscard]] Tool tool() const { return tool_; }
  /// The line that is shown, which may have no moves.
  [[nodiscard]] const Walk& walk() const { return proof_walk_ ? proof_walk_->walk() : walk_; }
  [[nodiscard]] bool takes_defences() const { return proof_walk_.has_value(); }

  [[nodiscard]] Reply defend(Point point);
  [[nodiscard]] Reply check_step(int step) const;
  [[nodiscard]] Reply go_to(int step);

  void pause() { job_.suspend(); }
  void unpause() { job_.resume(); }
  void update();
  /// All but the view's number of lines.
  [[nodiscard]] AnalysisView view() const;

 private:
  void accept(const engine::prove::Proof& proof);
  void seek_answer();

  JobHandle job_;
  Tool tool_;
  coach::Effort effort_;
  Point point_;
  Walk walk_;
  std::optional<coach::Finding> finding_;
  coach::Defences defences_;
  std::optional<engine::prove::Proof> proof_;
  std::optional<ProofWalk> proof_walk_;
};

}  // namespace inarow::play
