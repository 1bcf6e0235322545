#pragma once

#include <memory>
#include <vector>

#include "front/web/mode.hpp"
#include "play/controller.hpp"
#include "play/settings.hpp"
#include "play/study_options.hpp"

namespace inarow::web {

/// What every tab shows. Site's lock guards it.
struct Session {
  play::Thinker& thinker;
  play::Controller& controller;
  const play::GameStore& store;
  play::SettingsFile& settings;
  play::StudyOptions study;
  text::Language language = text::Language::kEnglish;

  /// The last is on the board and the others are paused. With none, the start page shows.
  std::vector<std::unique_ptr<Mode>> modes;
  /// Shown until they are dismissed.
  std::vector<Words> warnings;

  /// The one on the board; throws a Rejection if there is none.
  [[nodiscard]] Mode& mode() const;
  /// Goes to the start page, with the game in hand saved.
  void close_modes();
  void change_settings(const std::function<void(play::Settings&)>& edit);
  void warn(const play::NotSaved& warning);
};

}  // namespace inarow::web
