#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

TEST(FileSizeLimit, IsAnErrorAndNotASignal) {
  const test::ScratchFolder home;
  for (const char* arguments : {"--help >out", "convert h8i9 --to svg >out",
                                "review a1b1a2b2a3 --game tictactoe --sgf out.sgf"}) {
    // The limit is in a subshell, and the pipe that carries the complaint out is not subject to it.
    const auto run = test::run_shell(home, std::string("(ulimit -f 0; '" INAROW_PROGRAM "' ") +
                                               arguments + "; echo \"status $?\") 2>&1 | cat");
    EXPECT_THAT(run.out, testing::ContainsRegex("inarow: .*status [12]\n")) << arguments;
  }
}

TEST(Leftovers, GoFromTheUsersFoldersAtTheNextStart) {
  const auto run = test::run_shell(
      test::ScratchFolder{},
      "mkdir -p data/inarow/games config/inarow && touch data/inarow/.inarow-0badf00d.tmp "
      "data/inarow/games/.a.sgf.99999999-1.tmp config/inarow/.settings.json.99999999-1.tmp && "
      "'" INAROW_PROGRAM "' games >/dev/null && find data config -name '*.tmp'");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "");
}

}  // namespace
}  // namespace inarow
