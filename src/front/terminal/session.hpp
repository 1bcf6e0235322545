#pragma once

#include <functional>
#include <optional>
#include <string>

#include "front/terminal/canvas.hpp"
#include "play/controller.hpp"
#include "play/settings.hpp"
#include "play/study_options.hpp"
#include "text/message.hpp"

namespace inarow::terminal {

/// What the command line asks of the games that the title screen starts.
struct Wishes {
  /// All of it applies but the rules and the level.
  play::Setup setup;
  std::optional<int> level;
};

/// What every page shares.
struct Session {
  play::Controller& controller;
  /// The controller's own, which the study pages borrow while its game is paused.
  play::Thinker& thinker;
  const play::GameStore& store;
  play::SettingsFile& settings;
  text::Language language = text::Language::kEnglish;
  bool can_show_chinese = true;
  Wishes wishes;
  play::StudyOptions study;

  /// Shown until the next key.
  Span message;
  /// Shown for some seconds, however fast the keys come.
  std::string warning;
  Clock::time_point warned_at;
  bool rings = false;

  [[nodiscard]] std::string say(const text::Message& words,
                                std::initializer_list<text::Placeholder> values = {}) const {
    return text::say(language, words, values);
  }
  /// Adds to the message.
  void tell(const std::string& words);
  /// Shows why a key did not work, with the bell unless sound is off.
  void refuse(const std::string& words);
  void warn(const std::string& words);
  void clear_messages();
  /// The warning and the message, or `otherwise`, on the two rows of `area`.
  void draw_messages(Canvas& canvas, const Area& area, const Span& otherwise = {}) const;

  void change_settings(const std::function<void(play::Settings&)>& edit);
  void toggle(bool play::Settings::*option);
  void switch_language();
  /// A clickable key with what it does, filling at least `columns`.
  [[nodiscard]] Line legend(Key key, std::string_view name, const text::Message& meaning,
                            int columns = 0) const;
};

[[nodiscard]] Line operator+(Line left, const Line& right);

}  // namespace inarow::terminal
