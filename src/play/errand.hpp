#pragma once

#include <optional>

#include "play/thinker.hpp"

namespace inarow::play {

struct Thinking {
  Task task = Task::kMove;
  SearchProgress progress;
};

/// One controller's job with a thinker that several share. A job that was called off never
/// answers. Starting one displaces another controller's, which waits until it is resumed.
class Errand {
 public:
  explicit Errand(Thinker& thinker) : thinker_(thinker) {}
  ~Errand() { cancel(); }
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;

  void start(Job job);
  /// Asks for the answer now.
  void hurry();
  void cancel();
  /// Stops the work but keeps the job, which resume() then begins anew.
  void suspend();
  void resume();

  /// The news of this job, if any. With an answer, the job is over.
  [[nodiscard]] std::optional<Report> take_report();
  [[nodiscard]] std::optional<Thinking> thinking() const;

 private:
  [[nodiscard]] bool has_thinker() const;

  Thinker& thinker_;
  std::optional<Job> job_;
  SearchProgress progress_;
  bool suspended_ = false;
};

}  // namespace inarow::play
