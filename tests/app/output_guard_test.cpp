#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;

/// Runs a shell command in a folder that holds the file `m`.
struct RunOnFile {
  RunOnFile(const std::string& content, const std::string& command) {
    const test::ScratchFolder home;
    std::ofstream(home.path() / "m", std::ios::binary) << content;
    run = test::run_shell(home, "inarow() { '" INAROW_PROGRAM "' \"$@\"; }; " + command);
    left = test::read_text(home.path() / "m");
  }

  test::Finished run;
  /// What `m` holds afterwards.
  std::string left;
};

TEST(OutputGuard, ReviewingOneGameInPlaceKeepsTheRestOfTheFile) {
  const std::string before = "Club night\n(;SZ[3];B[aa]C[first])\n";
  const std::string after = "\n(;SZ[3];B[a])\n(;SZ[3];B[cc]) the end";
  const std::string games = before + "(;SZ[3]C[mine];B[bb];W[ba];B[aa])" + after;
  for (const char* command : {
           "inarow review m --pick 2 --sgf ./m",
           "ln -s m link; inarow review m --pick 2 --sgf link",
           "ln m link; inarow review link --pick 2 --sgf m",
           "inarow review - --pick 2 --sgf m < m",
           "cat m | inarow review - --pick 2 --sgf m",
       }) {
    const RunOnFile reviewed(games, command);
    EXPECT_EQ(reviewed.run.status, 0) << command << reviewed.run.err;
    EXPECT_THAT(reviewed.left, testing::AllOf(testing::StartsWith(before), HasSubstr("AP[inarow"),
                                              HasSubstr("mine"), testing::EndsWith(after)))
        << command;
  }
}

TEST(OutputGuard, AGameThatCouldNotBeReadStaysInTheFile) {
  const RunOnFile reviewed("(;SZ[3];B[a])(;SZ[3];B[bb])", "inarow review m --sgf m");
  EXPECT_EQ(reviewed.run.status, 2);
  EXPECT_THAT(reviewed.run.out, HasSubstr("Game 2 of 2"));
  EXPECT_THAT(reviewed.left, testing::StartsWith("(;SZ[3];B[a])(;FF[4]"));
}

TEST(OutputGuard, InputThatCannotBeRewrittenWholeIsRefused) {
  const std::pair<const char*, const char*> cases[] = {
      {"Piskvorky 3x3, 0:0, 0\n2,2,0\n", "inarow review m --sgf m"},
      {"(;SZ[3]C[\xD5\xC5];B[bb])", "inarow review m --sgf m"},
      {"(;SZ[3];B[bb];W[bb])", "inarow review m --sgf m"},
      {"a shard", "ln -s m link; inarow train fit m --out link"},
      {"weights", "inarow train selfplay --weights m --out ./m"},
      {"h8i9", "inarow match level:1 level:1 --games 2 --openings m --log m"},
      {"", "inarow match level:1 level:1 --games 2 --out new --sgf ./new"},
  };
  for (const auto& [content, command] : cases) {
    const RunOnFile refused(content, command);
    EXPECT_EQ(refused.run.status, 2) << command;
    EXPECT_THAT(refused.run.err, HasSubstr("would overwrite")) << command;
    EXPECT_EQ(refused.run.out, "");
    EXPECT_EQ(refused.left, content);
  }
}

}  // namespace
}  // namespace inarow
