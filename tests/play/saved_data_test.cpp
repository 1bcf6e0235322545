#include <gmock/gmock.h>

#include <fstream>

#include "os/file_lock.hpp"
#include "play/save_format.hpp"
#include "records/sgf.hpp"
#include "support/scripted_table.hpp"
#include "support/shell.hpp"

namespace inarow::play {
namespace {

using namespace std::chrono_literals;

class SavedData : public testing::Test, public test::ScriptedTable {
 protected:
  SavedData() { controller.start(Game({.two_players = true})); }

  [[nodiscard]] std::vector<std::string> saved_moves() const {
    std::vector<std::string> all;
    for (const SavedGame& saved : store.list().games) {
      all.push_back(move_names(saved.game.rules(), saved.game.position().moves()));
    }
    return all;
  }

  const std::string save_v1 = test::read_text(INAROW_FIXTURES "/save-v1.sgf");
};

TEST_F(SavedData, VersionOneOfASaveIsReadAndWrittenAsPinned) {
  const SaveContent content = read_save(save_v1).value();
  EXPECT_EQ(content.game.setup(),
            (play::Setup{RuleSet::usual(Rule::kStandard), false, 6, Seat::kTwo, Opening::kSwap2,
                         TimeControl{5min, 3s}}));
  EXPECT_EQ(content.game.side_of(Seat::kOne), Side::kBlack);
  EXPECT_EQ(content.game.clock(Seat::kOne), 292s);
  EXPECT_EQ(content.game.finish(), (Finish{Cause::kResignation, Seat::kTwo}));
  // Line breaks and the program's version are free to change.
  const auto essence = [](std::string sgf) {
    std::erase(sgf, '\n');
    return sgf.substr(sgf.find("PB["));
  };
  EXPECT_EQ(essence(records::write_sgf(record_of(content))), essence(save_v1));
}

TEST_F(SavedData, NoPartOfASaveIsTakenForAGame) {
  for (std::size_t length = 0; length < save_v1.rfind(')'); ++length) {
    EXPECT_FALSE(read_save(save_v1.substr(0, length))) << length;
  }
}

TEST_F(SavedData, EachBadFieldIsNamed) {
  for (const std::string field : {"XV[x]", "XL[11]", "XF[3]", "XO[rif]", "XT[-1]", "XC[0]",
                                  "XA[add:2:0]", "MT[99999999999]"}) {
    std::string damaged = save_v1;
    const auto start = damaged.find(field.substr(0, 3));
    damaged.replace(start, damaged.find(']', start) - start + 1, field);
    EXPECT_EQ(std::get<BadField>(read_save(damaged).error()).name, field.substr(0, 2));
  }
  EXPECT_EQ(std::get<NewerFormat>(read_save("(;XV[2])").error()).version, 2);
}

TEST_F(SavedData, EveryMoveAndUndoReachesTheDisk) {
  EXPECT_THAT(saved_moves(), testing::IsEmpty());
  place("h8i9");
  EXPECT_THAT(saved_moves(), testing::ElementsAre("h8 i9"));
  ASSERT_TRUE(controller.undo());
  EXPECT_THAT(saved_moves(), testing::ElementsAre("h8"));
}

TEST_F(SavedData, TwoCopiesThatContinueOneGameEachKeepTheirOwn) {
  place("h8");
  Controller second(thinker, store);
  second.resume(store.last_unfinished().games.at(0));
  place("i9");
  ASSERT_TRUE(second.place(points("a1")[0]));
  place("j10");
  EXPECT_THAT(saved_moves(), testing::UnorderedElementsAre("h8 i9 j10", "h8 a1"));
}

TEST_F(SavedData, AFileThatAnotherCopyIsWritingIsLeftToIt) {
  place("h8");
  const os::FileLock lock(store.list().games.at(0).file.path());
  place("i9");
  EXPECT_THAT(saved_moves(), testing::UnorderedElementsAre("h8", "h8 i9"));
}

TEST_F(SavedData, ADamagedFileIsNamedAndNeverOverwritten) {
  place("h8");
  const auto path = store.list().games.at(0).file.path();
  std::ofstream(path) << "(;B[";
  place("i9");
  EXPECT_EQ(test::read_text(path), "(;B[");
  EXPECT_EQ(store.list().damaged.at(0).path, path);
  EXPECT_THAT(saved_moves(), testing::ElementsAre("h8 i9"));
}

TEST_F(SavedData, AFolderThatCannotBeWrittenWarnsOnceAndSavingResumesWhenItCan) {
  std::ofstream(store.folder()) << "a file is in the way";
  place("h8i9j10");
  const auto is_warning = [](const Notice& notice) {
    return std::holds_alternative<NotSaved>(notice);
  };
  EXPECT_EQ(std::ranges::count_if(controller.take_notices(), is_warning), 1);
  std::filesystem::remove(store.folder());
  place("a1");
  EXPECT_THAT(saved_moves(), testing::ElementsAre("h8 i9 j10 a1"));
}

TEST_F(SavedData, VersionOneOfTheSettingsIsReadAndWrittenAsPinned) {
  const Settings pinned{"zh",
                        false,
                        true,
                        "renju",
                        5,
                        7,
                        {test::rules_of(Rule::kCaro, 17, 13, 6), false, 8, Seat::kTwo,
                         Opening::kSwap2, TimeControl{5min, 3s}}};
  EXPECT_EQ(SettingsFile(INAROW_FIXTURES "/settings-v1.json").get(), pinned);
  ASSERT_TRUE(settings.change([&](Settings& all) { all = pinned; }));
  EXPECT_EQ(test::read_text(settings.path()), test::read_text(INAROW_FIXTURES "/settings-v1.json"));
}

TEST_F(SavedData, SettingsKeepAnotherCopysChangesAndUnknownFields) {
  std::ofstream(settings.path()) << R"({"version": 1, "level": 9, "theme": "slate", "sound": 3})";
  ASSERT_TRUE(settings.change([](Settings& all) { all.language = "zh"; }));
  EXPECT_EQ(SettingsFile(settings.path()).get(), (Settings{.language = "zh", .level = 9}));
  EXPECT_THAT(test::read_text(settings.path()), testing::HasSubstr("slate"));
}

TEST_F(SavedData, DamagedOrNewerSettingsAreLeftAlone) {
  for (const auto* content : {"{\"version\": 1,", "[]", "{\"version\": 2, \"level\": 9}"}) {
    std::ofstream(settings.path()) << content;
    SettingsFile file(settings.path());
    EXPECT_TRUE(file.damage());
    ASSERT_TRUE(file.change([](Settings& all) { all.sound = false; }));
    EXPECT_EQ(file.get(), Settings{.sound = false});
    EXPECT_EQ(test::read_text(settings.path()), content);
  }
}

}  // namespace
}  // namespace inarow::play
