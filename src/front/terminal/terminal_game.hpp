#pragma once

#include <optional>

#include "coach/puzzle_book.hpp"
#include "front/terminal/session.hpp"

namespace inarow::terminal {

struct Launch {
  text::Language language = text::Language::kEnglish;
  bool ascii = false;
  play::ControllerOptions controller;
  Wishes wishes;
  /// With one, the game opens on its board and not on the title screen.
  std::optional<play::Game> game;
  /// With one, it opens on the puzzles.
  std::optional<coach::PuzzleFilter> puzzles;
};

/// Runs the full-screen game until the player leaves. False if this terminal cannot show it.
[[nodiscard]] bool run_terminal_game(const Launch& launch);

}  // namespace inarow::terminal
