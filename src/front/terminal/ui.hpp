#pragma once

#include <string>

#include "front/terminal/canvas.hpp"
#include "session/session.hpp"

namespace inarow::terminal {

/// What every page shares: the session, and what is said under the page.
struct Ui {
  session::Session& session;
  /// Whether the terminal's charset has more than English needs.
  bool shows_any_language = true;
  /// The heat map, which stays on from one game to the next.
  bool shows_scores = false;

  /// Shown until the next key.
  Span message;
  /// Shown for some seconds, however fast the keys come.
  std::string warning;
  Clock::time_point warned_at;
  bool rings = false;

  [[nodiscard]] text::Language language() const { return session.language(); }
  [[nodiscard]] session::Profile& profile() const { return session.profile(); }
  [[nodiscard]] const play::Settings& settings() const { return profile().settings(); }
  /// Of the mode that is on the board, which must be of this kind.
  template <class View>
  [[nodiscard]] View view() const {
    return std::get<View>(session.view().board);
  }
  /// Shows why if the command is refused. `point` is its point, by name.
  bool apply(const session::Command& command, std::string_view point = {});

  [[nodiscard]] std::string say(const text::Message& words,
                                std::initializer_list<text::Placeholder> values = {}) const {
    return text::say(language(), words, values);
  }
  /// Adds to the message.
  void tell(const std::string& words);
  /// Shows why a key did not work, with the bell unless sound is off.
  void refuse(const std::string& words);
  void warn(const std::string& words);
  void clear_messages();
  /// The warning and the message, or `otherwise`, on the two rows of `area`.
  void draw_messages(Canvas& canvas, const Area& area, const Span& otherwise = {}) const;

  void toggle(bool play::Settings::*option) const;
  /// A clickable key with what it does, filling at least `columns`.
  [[nodiscard]] Line legend(Key key, std::string_view name, const text::Message& meaning,
                            int columns = 0) const;
};

[[nodiscard]] Line operator+(Line left, const Line& right);

}  // namespace inarow::terminal
