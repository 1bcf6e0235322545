#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;

const std::string kSmall = "export INAROW='" INAROW_PROGRAM
                           "' GAMES=2 NODES=20 EPOCHS=1 TIME=0.002 MATCH_GAMES=2; "
                           "scripts='" INAROW_FIXTURES "/../../../../scripts'; ";

TEST(Scripts, ParallelJobsGiveTheSameShards) {
  const test::ScratchFolder home;
  const auto run =
      test::run_shell(home, kSmall + R"("$scripts/shards.sh" together tables 1 3 && seq 1 3 |
          HOME=$PWD parallel -q --sshlogin 2/: "$scripts/shards.sh" apart tables {} {} &&
          diff -r together apart && ls apart)");
  EXPECT_EQ(run.out, "1.shard\n2.shard\n3.shard\n") << run.err;
}

TEST(Scripts, AGenerationSkipsADamagedShardAndNeedsAWonMatchToShip) {
  const test::ScratchFolder home;
  const auto run = test::run_shell(home, kSmall + R"(mkdir 'a b'; echo inarowSP >'a b/1.shard'
      "$scripts/generation.sh" 'a b' tables 1 2)");
  EXPECT_THAT(run.err, HasSubstr("a b/1.shard: it is damaged"));
  EXPECT_THAT(run.err, HasSubstr("shard 1 of 1; 0 s left"));
  EXPECT_EQ(run.out, "a b/2.network did not win at gomoku: keep tables\n");
}

TEST(Scripts, AGenerationCanTrainANetworkFurtherButNotTables) {
  const test::ScratchFolder home;
  const auto run = test::run_shell(home, kSmall + R"(
      generation() { FROM=$1 "$scripts/generation.sh" games tables 1 "$2"; }
      generation '' 1; cp games/1.network 'an old.network'; generation 'an old.network' 2
      generation tables 3; ls games/*.network)");
  EXPECT_THAT(run.out, testing::EndsWith("\ngames/1.network\ngames/2.network\n")) << run.err;
  EXPECT_THAT(run.err, HasSubstr("a network, not tables"));
}

TEST(Scripts, SelfPlayResumesFromItsPartFile) {
  const test::ScratchFolder home;
  const auto run = test::run_shell(home, kSmall + R"(
      play() { "$INAROW" train selfplay --nodes 20 --seed 4 --games "$1" --out "$2"; }
      play 3 whole 2>/dev/null; play 2 cut.4-20.part 2>/dev/null; play 3 cut; cmp whole cut)");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "3/3\n");
  EXPECT_FALSE(std::filesystem::exists(home.path() / "cut.4-20.part"));
}

}  // namespace
}  // namespace inarow
