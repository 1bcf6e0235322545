#include "front/terminal/escapes.hpp"
#include "front/terminal/pages.hpp"
#include "support/shell.hpp"

namespace inarow::terminal {
namespace {

TEST(Escapes, OnlyChangedCellsAreSentInColourOrWithout) {
  const Canvas before(4, 2, false);
  Canvas after = before;
  after.write({1, 1}, "ab", kSelected);
  EXPECT_EQ(escapes_between(before, after, true), "\x1b[2;2H\x1b[0;38;5;16;48;5;179mab");
  EXPECT_EQ(escapes_between(before, after, false), "\x1b[2;2H\x1b[0;7mab");
  EXPECT_EQ(escapes_between(after, after, true), "");
  EXPECT_EQ(escapes_between(after, Canvas(2, 1, false), true), "\x1b[1;1H\x1b[0m  ");
}

// Wine's console obeys no escapes, so tmux stands in for Windows'.
TEST_F(Pages, EscapesLeaveTheLastOfManyPagesOnARealTerminal) {
  std::string sent(kEnterScreen);
  std::optional<Canvas> shown;
  for (const char* keys : {"", "l", "4", "6", " d ", "?", "\x1b", "s "}) {
    type(keys);
    Canvas canvas = blank;
    pages->draw(canvas);
    sent += escapes_between(shown, canvas, true);
    shown = canvas;
  }
  ASSERT_THAT(screen(), testing::HasSubstr("玩家"));

  const test::ScratchFolder home;
  // The terminal answers the last request only when it has drawn all before it.
  std::ofstream(home.path() / "sent") << sent << "\x1b[6n";
  const auto run = test::run_shell(home, R"(timeout 60 tmux -u -S socket -f /dev/null \
      new-session -d -x 80 -y 24 'stty -echo -icanon; cat sent; head -c1 >/dev/null
                                  tmux wait-for -S drawn; sleep 60' \; \
      wait-for drawn \; capture-pane -p \; kill-server)");
  std::string expected;
  const std::string text = screen();
  for (const auto row : split(text, "\n")) {
    expected.append(row.substr(0, row.find_last_not_of(' ') + 1)).append("\n");
  }
  EXPECT_EQ(run.out, expected);
}

}  // namespace
}  // namespace inarow::terminal
