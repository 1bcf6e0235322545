#pragma once

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "support/scripted_session.hpp"

namespace inarow::terminal {

/// The full-screen game on a canvas of 80 by 24, open at its title.
class Pages : public testing::Test, public test::ScriptedSession {
 protected:
  void open_board(const play::Setup& setup, std::string_view played = "") {
    open(session::Start{game_at(setup, test::after(setup.rules, played))});
  }

  void open(const session::Command& command) {
    apply(command);
    pages.emplace(ui);
  }

  void type(std::string_view bytes) {
    KeyDecoder decoder;
    for (const Input& input : decoder.feed(bytes)) press(input);
    for (const Input& input : decoder.give_up_waiting()) press(input);
  }

  void press(const Input& input) {
    pages->press(input, blank);
    pages->update();
  }

  [[nodiscard]] std::string screen() const {
    Canvas canvas = blank;
    pages->draw(canvas);
    return canvas.text();
  }

  void click_on(std::string_view words) {
    const std::string all = screen();
    const auto rows = split(all, "\n");
    for (int y = 0; y < std::ssize(rows); ++y) {
      if (const auto at = rows[y].find(words); at != std::string_view::npos) {
        return press({kClick, {display_width(rows[y].substr(0, at)), y}});
      }
    }
    FAIL() << words << " is not on the screen:\n" << all;
  }

  Ui ui{session};
  Canvas blank{80, 24, false};
  std::optional<PageStack> pages{std::in_place, ui};
};

}  // namespace inarow::terminal
