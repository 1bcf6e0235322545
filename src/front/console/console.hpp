#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "play/controller.hpp"
#include "play/settings.hpp"
#include "text/message.hpp"

namespace inarow::console {

/// The two streams and the language.
struct Dialogue {
  std::istream& in;
  std::ostream& out;
  /// Whether typed lines already appear in the output, as they do on a terminal.
  bool echoes = false;
  text::Language language = text::Language::kEnglish;

  void print(std::string_view line) const;
  void print(const text::Message& message,
             std::initializer_list<text::Placeholder> values = {}) const;
  /// With the move's row and column at the last step, and before it how to ask for more.
  void print_hint(const play::Hint& hint) const;
  /// The next line in lower case, with full-width characters folded and no space around it.
  /// Empty at the end of the input.
  [[nodiscard]] std::optional<std::string> ask(std::string_view prompt) const;
};

/// What the menu and the game share.
struct Console : Dialogue {
  /// Its thinker must be one that answers within update().
  play::Controller& controller;
  const play::GameStore& store;
  play::SettingsFile& settings;
};

/// Shows the menu, whose game is `setup`, until the player leaves. A `first_game` comes before it.
void run_classic(Console& console, const play::Setup& setup,
                 const std::optional<play::Game>& first_game = {});

}  // namespace inarow::console
