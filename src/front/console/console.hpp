#pragma once

#include <iosfwd>
#include <optional>
#include <stop_token>
#include <string>

#include "session/session.hpp"
#include "text/coaching_text.hpp"

namespace inarow::console {

/// The two streams, and the session that they speak for.
struct Console {
  /// Its runner must be one that answers within update().
  session::Session& session;
  std::istream& in;
  std::ostream& out;
  /// Whether typed lines already appear in the output, as they do on a terminal.
  bool echoes = false;
  /// Ends the wait for a runner that it has stopped too.
  std::stop_token stop;

  [[nodiscard]] text::Language language() const { return session.language(); }
  /// Of the mode that is on the board, which must be of this kind.
  template <class View>
  [[nodiscard]] View view() const {
    return std::get<View>(session.view().board);
  }
  /// Prints why if the command is refused. `point` is its point, as it was typed.
  bool apply(const session::Command& command,
             std::string_view point = {}) const;  // NOLINT(*-nodiscard)
  /// Tries again to save, and prints what is new about saving.
  void print_notices() const;

  void print(std::string_view line) const;
  void print(const text::Message& message,
             std::initializer_list<text::Placeholder> values = {}) const;
  /// With the move's row and column at the last step, and before it how to ask for more.
  void print_hint(const play::Hint& hint) const;
  /// The next step of a hint, in a puzzle or a lesson.
  template <class View>
  void give_hint() const {
    if (!apply(session::Hint{})) return;
    session.update();
    if (const auto hint = view<View>().hint) print(text::describe(language(), *hint));
  }
  /// If `line` asks for the glossary, or for a term in it, prints that and returns true.
  [[nodiscard]] bool look_up(std::string_view line) const;
  /// The next line in lower case, with full-width characters folded and no space around it.
  /// Empty at the end of the input.
  [[nodiscard]] std::optional<std::string> ask(std::string_view prompt) const;
};

/// Shows the menu, whose game is `setup`, until the player leaves. If the session has a game on its
/// board, that comes first.
void run_classic(const Console& console, const play::Setup& setup);

}  // namespace inarow::console
