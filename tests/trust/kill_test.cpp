#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "play/store.hpp"
#include "support/shell.hpp"
#include "trust/rounds.hpp"

namespace inarow {
namespace {

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST(Kill, TheSaveOpensAndLacksAtMostOneMove) {
  // No line can span this board before its last row, and the pipe holds only a few of its boards.
  constexpr int kSize = 25;
  std::string input = "1\n";
  for (int i = 0; i < 300; ++i) input += fmt::format("{} {}\n", i / kSize + 1, i % kSize + 1);
  Random random(3);
  for (int round = test::rounds("INAROW_KILLS", 10); round > 0; --round) {
    const test::ScratchFolder home;
    const auto run = test::run_shell(
        home,
        fmt::format("mkfifo screen; '{0}' classic --two-players --size {1} --k {1} <stdin >screen &"
                    "{{ head -c {2}; kill -KILL $!; cat; }} <screen; wait $!",
                    INAROW_PROGRAM, kSize, random.between(20'000, 150'000)),
        input);
    ASSERT_EQ(run.status, 128 + 9);
    // One prompt comes before the first move, and one after each.
    const int shown = occurrences(run.out, "your move") - 1;
    const auto listing = play::GameStore(home.path() / "data/inarow/games").list();
    EXPECT_TRUE(listing.damaged.empty());
    ASSERT_EQ(listing.games.size(), 1);
    const int saved = listing.games[0].game.position().stone_count();
    EXPECT_GE(saved, shown);
    EXPECT_LE(saved, shown + 1);
  }
}

}  // namespace
}  // namespace inarow
