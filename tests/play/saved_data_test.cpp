#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "os/file_lock.hpp"
#include "play/puzzle_file.hpp"
#include "play/save_format.hpp"
#include "records/sgf.hpp"
#include "support/scratch_folder.hpp"
#include "support/scripted_table.hpp"
#include "text/study_text.hpp"

namespace inarow::play {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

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

TEST_F(SavedData, VersionOneOfASaveIsRead) {
  const SaveContent content = read_save(save_v1).value();
  EXPECT_EQ(content.game.setup(),
            (play::Setup{RuleSet::usual(Rule::kStandard), false, 6, Seat::kTwo, OpeningRule::kSwap2,
                         TimeControl{5min, 3s}}));
  EXPECT_EQ(content.game.side_of(Seat::kOne), Side::kBlack);
  EXPECT_EQ(content.game.clock(Seat::kOne), 295s);
  EXPECT_EQ(content.game.finish(), (Finish{Cause::kResignation, Seat::kTwo}));
}

TEST_F(SavedData, NoPartOfASaveIsTakenForAGame) {
  for (std::size_t length = 0; length < save_v1.rfind(')'); ++length) {
    EXPECT_FALSE(read_save(save_v1.substr(0, length))) << length;
  }
}

TEST_F(SavedData, EachBadFieldIsNamed) {
  for (const std::string field : {"XV[x]", "XL[11]", "XF[3]", "XO[none]", "XT[-1]", "XC[0]",
                                  "XA[add:2:0]", "MT[99999999999]"}) {
    std::string damaged = save_v1;
    const auto start = damaged.find(field.substr(0, 3));
    damaged.replace(start, damaged.find(']', start) - start + 1, field);
    EXPECT_EQ(std::get<BadField>(read_save(damaged).error()).name, field.substr(0, 2));
  }
  EXPECT_EQ(std::get<NewerFormat>(read_save("(;XV[3])").error()).version, 3);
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
  Controller second(runner, store);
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

TEST_F(SavedData, WhatAPersonAddedToASaveStays) {
  place("h8i9j10");
  const auto path = store.list().games.at(0).file.path();
  controller.start(Game{});
  std::string sgf = test::read_text(path);
  const auto insert_before = [&](std::string_view mark, std::string_view words) {
    sgf.insert(sgf.find(mark), words);
  };
  sgf.replace(sgf.find("PB["), sgf.find(']', sgf.find("PB[")) - sgf.find("PB["), "PB[Mei");
  insert_before("PB[", "EV[Club night]");
  insert_before(";W[", "C[the centre]");
  insert_before(";B[jf]", "(");
  sgf.insert(sgf.rfind(')'), ")(;B[aa]C[a side line])");
  std::ofstream(path) << sgf;

  const auto keeps_all = testing::AllOf(HasSubstr("PB[Mei]"), HasSubstr("EV[Club night]"),
                                        HasSubstr("C[the centre]"), HasSubstr("C[a side line]"));
  controller.resume(store.last_unfinished().games.at(0));
  EXPECT_THAT(test::read_text(path), keeps_all);
  EXPECT_EQ(controller.view().names[0], "Mei");
  place("k11");
  EXPECT_THAT(test::read_text(path), keeps_all);
  for (int i = 0; i < 4; ++i) ASSERT_TRUE(controller.undo());
  place("c3");
  EXPECT_THAT(test::read_text(path), keeps_all);
  EXPECT_THAT(saved_moves(), testing::ElementsAre("c3"));
}

TEST_F(SavedData, ASaveDatedInTheFutureDoesNotTakeOverContinue) {
  place("h8");
  const auto path = store.list().games.at(0).file.path();
  controller.start(Game({.two_players = true}));
  std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now() + 24h * 365);
  place("a1");
  EXPECT_EQ(store.last_unfinished().games.at(0).game, game());
}

TEST_F(SavedData, CopiesThatRaceLoseNoSettingAndNoPuzzleAttempt) {
  constexpr int kEach = 30;
  const auto race = [&](int Settings::*level) {
    for (int i = 1; i <= kEach; ++i) {
      SettingsFile own(settings.path());
      ASSERT_TRUE(own.change([&](Settings& all) { all.*level = 1 + i % 5; }));
      ASSERT_EQ(SettingsFile(settings.path()).get().*level, 1 + i % 5);
      ASSERT_TRUE(update_puzzle_book(
          folder.path(), [](coach::PuzzleBook& book) { book.record(*book.next(), true); }));
    }
  };
  std::jthread second_copy(race, &Settings::level);
  race(&Settings::tictactoe_level);
  second_copy.join();
  EXPECT_EQ(load_puzzle_book(folder.path())->tally().solved, 2 * kEach);
}

TEST_F(SavedData, ThePuzzleBookIsNeverSavedOverAFileThatItCannotUnderstand) {
  const auto solve_one = [&] {
    return update_puzzle_book(folder.path(),
                              [](coach::PuzzleBook& book) { book.record(*book.next(), true); });
  };
  using enum coach::BookError::Cause;
  for (const auto& [text, cause] : {std::pair{"inarow-puzzle-book 3\n", kNewerVersion},
                                    std::pair{"inarow-puzzle-book 1\n\nsolved x\n", kDamaged}}) {
    std::ofstream(folder.path() / "puzzles.txt", std::ios::binary) << text;
    EXPECT_EQ(solve_one().error().cause, cause);
    EXPECT_EQ(test::read_text(folder.path() / "puzzles.txt"), text);
  }
  EXPECT_THAT(text::describe(text::Language::kEnglish, solve_one().error()),
              HasSubstr("puzzles.txt, line 3"));
}

TEST_F(SavedData, VersionOneOfTheSettingsIsReadAndWrittenAsPinned) {
  const Settings pinned{.language = "zh",
                        .sound = false,
                        .move_numbers = true,
                        .last_choice = "renju",
                        .tictactoe_level = 5,
                        .level = 7,
                        .custom = {test::rules_of(Rule::kCaro, 17, 13, 6), false, 8, Seat::kTwo,
                                   OpeningRule::kSwap2, TimeControl{5min, 3s}}};
  EXPECT_EQ(SettingsFile(INAROW_FIXTURES "/settings-v1.json").get(), pinned);
  ASSERT_TRUE(settings.change([&](Settings& all) { all = pinned; }));
  auto expected = nlohmann::json::parse(test::read_text(INAROW_FIXTURES "/settings-v1.json"));
  expected.update({{"teaching", false}, {"small_level", 2}});
  EXPECT_EQ(nlohmann::json::parse(test::read_text(settings.path())), expected);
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
