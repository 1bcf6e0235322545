#include <fmt/format.h>

#include <fstream>

#include "collection/sql.hpp"
#include "collection/stocked.hpp"

namespace inarow::collection {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Importing = Stocked;

/// Large enough to be read in several batches and added in two steps.
std::string many_games(int count) {
  std::string file;
  for (int game = 0; game < count; ++game) {
    file += fmt::format("(;RO[{}]C[{:<40}(;SZ[9\\]];B[hh](;W[{}g])(;W[aa]))\n", game, "",
                        game % 2 == 0 ? 'h' : 'i');
  }
  return file;
}

TEST_F(Importing, NamesAndSkipsBadGamesAndAddsNothingTwice) {
  const std::string file =
      "(;SZ[15];B[hh];W[ii])\n(;SZ[15];B[hh];W[hh];B[aa])\n(;SZ[15];B[?])\n(;SZ[15]PB[x])\n"
      "(;SZ[15]PB[other];B[hh];W[ii])\n(;SZ[15];B[hh];W[ii]C[again])";
  const ImportCount first = add(file, "a.sgf");
  EXPECT_EQ(std::tuple(first.added, first.duplicates, first.faulty), std::tuple(2, 1, 3));
  EXPECT_THAT(notes, ElementsAre("skipped: a.sgf, game 2, move 2: h8 is already taken",
                                 HasSubstr("a.sgf, game 3, line 3"),
                                 "skipped: a.sgf, game 4: it has no moves"));
  const std::string before = test::read_text(games.path());
  EXPECT_EQ(add(file, "copy.sgf").added, 0);
  EXPECT_EQ(test::read_text(games.path()), before);
  EXPECT_EQ(add("(;SZ[15];B[hh](;W[ii])(;W[jj]))").added, 1);
  EXPECT_EQ(add("(;B[?])(;B[?])").faulty, 2);
  EXPECT_EQ(add("no game").faulty, 1);
  EXPECT_EQ(add("").faulty, 1);
  EXPECT_EQ(add("<database></database>").faulty, 1);
}

TEST_F(Importing, CountsAGameOnceWhetherOrNotItsRuleIsNamed) {
  EXPECT_EQ(add("(;B[hh];W[ii])").added, 1);
  EXPECT_EQ(add("(;RU[renju];B[hh];W[ii])").duplicates, 1);
  EXPECT_EQ(add("(;RU[renju];B[hh];W[jj])").added, 1);
  EXPECT_EQ(add("(;B[hh];W[jj])").duplicates, 1);
  EXPECT_EQ(add("(;RU[freestyle];B[hh];W[jj])").added, 1);
  const auto shelves = games.contents()->shelves;
  EXPECT_EQ(shelves.size(), 3);
  EXPECT_EQ(std::ranges::count(shelves, false, &Shelf::rule_is_known), 1);
}

TEST_F(Importing, TakesRenjuNetsDatabase) {
  const ImportCount taken = add(R"(<database><rules><rule id="1" name="RIF" category="1"/></rules>
    <games><game id="1" rule="1" black="5" white="6" tournament="2" bresult="0.5">
    <move>h8 h9 i9</move><info>a remark</info></game>
    <game id="2" rule="1"><move></move></game><game id="3"><move>h8 zz</move></game></games>
    <players><player id="5" name="Ann" surname="Lee"/></players>
    <tournaments><tournament id="2" name="Open" year="1999"/></tournaments></database>)");
  EXPECT_EQ(std::pair(taken.added, taken.faulty), std::pair(1, 2));
  const Found found = find("h8", {.black = "lee", .event = "open", .years = Years{1999, 1999}});
  EXPECT_EQ(found.score.draws, 1);
  EXPECT_EQ(games.record(found.games.at(0).id).value()->comment(records::kRoot), "a remark");
}

TEST_F(Importing, AnInterruptedImportLeavesWholeGamesAndCanBeFinished) {
  const std::string file = many_games(4200) + "(;B[hh];W[?])";
  {
    Importer dropped(games, {file_of("big", file)}, {});
    ASSERT_TRUE(dropped.step());
    EXPECT_GT(dropped.progress(), 0.9);
    EXPECT_FALSE(dropped.is_done());
  }
  EXPECT_EQ(next_moves("h8"), "i9 2048, h9 2048");
  EXPECT_EQ(add(file, "big").added, 104);
  EXPECT_THAT(notes, ElementsAre(HasSubstr("big, game 4201, line 4201")));
  EXPECT_EQ(next_moves("h8"), "i9 2100, h9 2100");
  EXPECT_EQ(games.contents()->sources.size(), 1U);
}

TEST_F(Importing, ALongListOfOneGameALineKeepsItsNumbers) {
  std::string file;
  for (int line = 0; line < 300; ++line) file += fmt::format("h8i9j10{:<1000}\r\n", "");
  const ImportCount taken = add(file + "h8h9zz\r\nh8h7", "list");
  EXPECT_EQ(std::pair(taken.added, taken.duplicates), std::pair(2, 299));
  EXPECT_THAT(notes, ElementsAre(HasSubstr("list, game 301, line 301")));
}

TEST_F(Importing, RemovesASourceWithItsNamesAndRebuildsALostIndex) {
  add("(;PB[Gone];B[hh];W[hg])", "a");
  add("(;PB[Kept];B[hh];W[ig])", "b");
  EXPECT_EQ(games.remove(std::array{games.contents()->sources.back().id}), 1);
  EXPECT_EQ(next_moves("h8"), "i9 1");
  EXPECT_EQ(games.record(1).value().has_value(), false);
  EXPECT_EQ(Database(games.path()).integer("SELECT count(*) FROM names"), 1);
  Database(games.path()).run_script("DELETE FROM postings");
  EXPECT_EQ(next_moves("h8"), "");
  ASSERT_TRUE(games.rebuild());
  EXPECT_EQ(next_moves("h8"), "i9 1");
  EXPECT_EQ(add("(;PB[Gone];B[hh];W[hg])", "a").added, 1);
}

TEST_F(Importing, LeavesAloneAFileThatIsDamagedOrNewerAndMakesNoneToLookIn) {
  EXPECT_EQ(find("").out_of, 0);
  EXPECT_FALSE(exists(games.path().parent_path()));
  add("h8");
  const auto refusal = [&] {
    const std::string before = test::read_text(games.path());
    const auto kind = Importer(games, {file_of("a", "h8h9")}, {}).step().error().kind;
    EXPECT_EQ(games.find({}).error().kind, kind);
    EXPECT_EQ(test::read_text(games.path()), before);
    return kind;
  };
  Database(games.path()).run_script("PRAGMA user_version = 2");
  EXPECT_EQ(refusal(), Fault::Kind::kNewer);
  std::ofstream(games.path()) << std::string(2000, 'x');
  EXPECT_EQ(refusal(), Fault::Kind::kDamaged);
}

TEST_F(Importing, OpensVersion1) {
  create_directory(games.path().parent_path());
  std::filesystem::copy_file(INAROW_FIXTURES "/collection-v1.db", games.path());
  EXPECT_EQ(next_moves("h8h9i9"), "i7 1, -- 1");
  EXPECT_EQ(next_moves("(;SZ[9:7]LL[4]AB[ia]AW[gb]PL[W])"), "f4 1");
  EXPECT_EQ(count({.player = "oberg", .years = Years{2019, 2019}, .end = GameEnd::kBlackWon}), 1);
  EXPECT_EQ(games.record(1).value()->comment(3), "Kagetsu");
  EXPECT_EQ(add(test::read_text(INAROW_FIXTURES "/collection-v1.sgf")).duplicates, 3);
}

}  // namespace
}  // namespace inarow::collection
