#include "collection/save_index.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <thread>

#include "play/past_games.hpp"
#include "rules/notation.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::collection {
namespace {

using namespace std::chrono_literals;

class IndexedSaves : public testing::Test {
 protected:
  IndexedSaves() { create_directory(store.folder()); }

  /// In place, as some editors do.
  void write(const std::string& name, const std::string& content, std::chrono::seconds age) const {
    std::ofstream(store.folder() / name, std::ios::binary) << content;
    last_write_time(store.folder() / name, std::filesystem::file_time_type::clock::now() - age);
  }
  void save(const std::string& name, const std::string& moves, std::chrono::seconds age) const {
    write(name, "(;SZ[15]XV[1]XD[2026-03-01 18:05:09]XL[3]XF[1]XO[free]XT[0]" + moves + ")", age);
  }
  [[nodiscard]] std::string listed(const SaveRange& range = {}) const {
    std::string all;
    for (const auto& game : past_games(store, range).games) {
      all += game.name + ":" + move_names({}, game.moves, "") + " ";
    }
    return all;
  }

  test::ScratchFolder folder;
  play::GameStore store = play::users_games(folder.path());
  std::filesystem::path index_file = folder.path() / "games-index.db";
};

TEST_F(IndexedSaves, FollowsFilesThatAreAddedChangedAndDeleted) {
  save("a.sgf", ";B[hh]MT[1];W[hg]MT[1];B[ig]MT[1]", 30s);
  save("b.sgf", ";B[aa]MT[1]XA[resign:2:0]", 20s);
  save("future.sgf", ";B[bb]MT[1]", -1h);
  save("undone.sgf", "", 10s);
  write("foreign.sgf", "(;B[hh])", 10s);
  EXPECT_EQ(listed(), "b.sgf:a15 a.sgf:h8h9i9 future.sgf:b14 ");
  EXPECT_EQ(listed({.offset = 1, .limit = 1}), "a.sgf:h8h9i9 ");
  auto past = past_games(store, {});
  EXPECT_EQ(past.games[1].opening->code, "D4");
  EXPECT_EQ(std::tuple(past.count, past.totals.at(0).wins, past.totals.at(0).unfinished),
            std::tuple(3, 1, 2));
  EXPECT_EQ(past.damaged.at(0).path.filename(), "foreign.sgf");
  EXPECT_EQ(store.index().find({}, Check::kGlance)->score.games, 3);

  save("b.sgf", ";B[ab]MT[1]XA[resign:1:0]", 40s);
  remove(store.folder() / "future.sgf");
  rename(store.folder() / "a.sgf", store.folder() / "c.sgf");
  save("foreign.sgf", ";B[hh]MT[1]", 10s);
  EXPECT_FALSE(store.find(past.games[1].id));
  EXPECT_EQ(listed(), "foreign.sgf:h8 c.sgf:h8h9i9 b.sgf:a14 ");
  past = past_games(store, {});
  EXPECT_EQ(std::tuple(past.totals.at(0).wins, past.totals.at(0).losses), std::tuple(0, 1));
  EXPECT_TRUE(past.damaged.empty());
  const Found found = store.index().find({}, Check::kGlance).value();
  EXPECT_EQ(found.moves.at(0).score.games, 2);
  EXPECT_EQ(found.score.white_wins, 1);
  EXPECT_TRUE(store.find(found.games.at(0).save));
}

TEST_F(IndexedSaves, ADamagedIndexIsMadeAnewAndOneThatCannotBeWrittenIsNotNeeded) {
  save("a.sgf", ";B[hh]MT[1]", 30s);
  std::ofstream(index_file) << std::string(2000, 'x');
  EXPECT_EQ(listed(), "a.sgf:h8 ");
  EXPECT_THAT(test::read_text(index_file), testing::StartsWith("SQLite"));
  remove(index_file);
  create_directory(index_file);
  EXPECT_EQ(listed(), "a.sgf:h8 ");
}

TEST_F(IndexedSaves, AmongThousandsItReadsOnlyWhatHasChanged) {
  std::vector<std::string> read;
  SaveIndex index(store.folder(), index_file, [&](const std::filesystem::path& path) {
    read.push_back(path.filename().string());
    return ReadSave{{read.back(), "", 1, SaveFacts::kUnfinished}};
  });
  const auto read_by = [&](Check check) {
    // Until the clock of files has ticked, one that has just changed is read at every check.
    std::this_thread::sleep_for(60ms);
    read.clear();
    EXPECT_TRUE(index.list({.check = check, .limit = 1}));
    return read;
  };
  for (int i = 0; i <= SaveIndex::kFewSaves + 1; ++i)
    write(fmt::format("{}.sgf", i), "", 1h + i * 1s);
  EXPECT_EQ(read_by(Check::kGlance).size(), SaveIndex::kFewSaves + 2U);
  EXPECT_THAT(read_by(Check::kEveryFile), testing::IsEmpty());

  write("new.sgf", "", 2h);
  remove(store.folder() / "900.sgf");
  EXPECT_THAT(read_by(Check::kGlance), testing::ElementsAre("new.sgf"));
  EXPECT_EQ(index.list({.limit = 0})->totals.at(0).games, SaveIndex::kFewSaves + 2);
  EXPECT_EQ(index.open("1500.sgf"), "1500.sgf");
  write("1500.sgf", "played on", 10s);
  EXPECT_THAT(read_by(Check::kGlance), testing::ElementsAre("1500.sgf"));
  write("1600.sgf", "edited", 10s);
  EXPECT_THAT(read_by(Check::kEveryFile), testing::ElementsAre("1600.sgf"));
}

}  // namespace
}  // namespace inarow::collection
