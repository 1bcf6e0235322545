#pragma once

#include "session/mode.hpp"

namespace inarow::session {

/// What the modes of an Analyst, a Reviewer, a Puzzler and a Tutor share.
template <class Study>
class StudyMode : public Mode {
 public:
  void update() override { study_.update(); }
  void pause() override { study_.pause(); }
  void unpause() override { study_.unpause(); }
  [[nodiscard]] View view() const override { return {study_.view()}; }
  [[nodiscard]] Position position() const override { return study_.view().scene.position; }

 protected:
  template <class... Arguments>
  explicit StudyMode(play::JobRunner& runner, const Arguments&... arguments)
      : study_(runner, arguments...) {}

  [[nodiscard]] Study& study() { return study_; }
  [[nodiscard]] const Study& study() const { return study_; }

 private:
  Study study_;
};

}  // namespace inarow::session
