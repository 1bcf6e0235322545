#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace inarow::app {
namespace {

using testing::HasSubstr;

TEST(DbTest, AddsFindsShowsAndRemoves) {
  const test::ScratchFolder home;
  const auto json_of = [&](const std::string& arguments) {
    const auto run = run_inarow(home, "db " + arguments + " --json");
    EXPECT_EQ(run.status, 0) << run.err;
    return nlohmann::json::parse(run.out);
  };
  create_directories(home.path() / "club/old");
  std::ofstream(home.path() / "club/old/a.txt") << "h8i8i7";
  std::ofstream(home.path() / "b.sgf")
      << "(;RU[renju]PB[Ann]RE[B+];B[hh];W[hg];B[ig];W[aa])(;B[hh];W[hh];B[aa])";

  EXPECT_EQ(json_of("find")["games"], 0);
  EXPECT_EQ(json_of("add b.sgf club/").dump(),
            R"({"added":2,"duplicates":0,"skipped":1,"unreadable":1})");
  EXPECT_EQ(json_of("add b.sgf club")["added"], 0);
  const auto found = json_of("find h8h7");
  EXPECT_EQ(found["games"], 2);
  EXPECT_EQ(found["moves"].size(), 1U);
  EXPECT_EQ(found["moves"][0]["games"], 2);
  EXPECT_EQ(json_of("find h8h9i9 --player ann --result black")["moves"][0]["move"], "a15");
  EXPECT_EQ(json_of("find --game caro")["games"], 1);
  EXPECT_THAT(run_inarow(home, "db find h8h9").out, HasSubstr("D4"));
  EXPECT_THAT(run_inarow(home, "db show 1").out, HasSubstr("PB[Ann]"));

  for (const auto* bad : {"", "add", "add missing.sgf", "find --year 99", "show 9", "remove",
                          "remove c.sgf", "remove --all --player ann", "list b.sgf"}) {
    const auto run = run_inarow(home, std::string("db ") + bad);
    EXPECT_EQ(run.status, 2) << bad;
    EXPECT_THAT(run.err, testing::StartsWith("inarow: ")) << bad;
  }
  EXPECT_EQ(json_of("remove club")["removed"], 1);
  EXPECT_EQ(json_of("rebuild")["games"], 1);
}

TEST(DbFind, BlamesTheFilterAndCountsGamesWithNoResult) {
  const test::ScratchFolder home;
  ASSERT_EQ(
      test::run_inarow(home, "db add -", "(;GM[4]SZ[15]RE[B+R];B[hh])(;GM[4]SZ[15];B[hh];W[ii])")
          .status,
      0);
  EXPECT_THAT(test::run_inarow(home, "db find h8").out, testing::HasSubstr("no result 1"));
  EXPECT_THAT(test::run_inarow(home, "db find h8 --player nobody").out,
              testing::HasSubstr("these options"));
}

TEST(StudyCommand, KeepsNamesApartAndSaysWhenOneIsUnknown) {
  const test::ScratchFolder home;
  ASSERT_EQ(test::run_inarow(home, "study h8 --keep mine").status, 0);
  EXPECT_THAT(test::run_inarow(home, "study h8i9 --keep mine").out, testing::HasSubstr("mine (2)"));
  EXPECT_THAT(test::run_inarow(home, "study mien").err, testing::HasSubstr("name of a study"));
}

}  // namespace
}  // namespace inarow::app
