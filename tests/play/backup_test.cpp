#include "play/backup.hpp"

#include <gtest/gtest.h>

#include "play/puzzle_file.hpp"
#include "play/study_store.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::play {
namespace {

struct Device {
  test::ScratchFolder folder;
  SettingsFile settings = users_settings(folder.path());

  auto restore(std::string_view backup) { return restore_backup(backup, folder.path(), settings); }
  [[nodiscard]] std::string game(const char* name) const {
    return test::read_text(folder.path() / "games" / name);
  }
};

std::string backup_v1() { return test::read_text(INAROW_FIXTURES "/backup-v1.json"); }

std::string backup_with(std::string_view before, std::string_view after) {
  std::string backup = backup_v1();
  return backup.replace(backup.find(before), before.size(), after);
}

TEST(Backup, VersionOneMovesWholeFromDeviceToDevice) {
  Device first;
  ASSERT_EQ(first.restore(backup_v1()).value().games_added, 2);
  Device second;
  ASSERT_TRUE(second.restore(write_backup(first.folder.path(), first.settings.get()).value()));

  EXPECT_EQ(second.game("first.sgf"), test::read_text(INAROW_FIXTURES "/save-v1.sgf"));
  EXPECT_EQ(second.game("foreign.sgf"), "(;C[\xba\xda])");
  EXPECT_EQ(users_settings(second.folder.path()).get(),
            read_settings(test::read_text(INAROW_FIXTURES "/settings-v1.json")).value());
  const auto book = load_puzzle_book(second.folder.path()).value();
  EXPECT_NE(book.write().find("f10d12i7"), std::string::npos);
}

TEST(Backup, VersionTwoMovesItsStudiesOnce) {
  const std::string backup = test::read_text(INAROW_FIXTURES "/backup-v2.json");
  Device first;
  ASSERT_EQ(first.restore(backup).value().studies_added, 1);
  EXPECT_EQ(first.restore(backup).value().studies_added, 0);
  Device second;
  ASSERT_TRUE(second.restore(write_backup(first.folder.path(), first.settings.get()).value()));
  const auto studies = StudyStore(second.folder.path()).texts().value();
  ASSERT_EQ(studies.size(), 1U);
  EXPECT_EQ(studies[0].name, "花月");
  EXPECT_NE(studies[0].sgf.find("(;W[ig]C[the other way])"), std::string::npos);
}

TEST(Backup, RestoringTwiceAddsNothing) {
  Device device;
  ASSERT_TRUE(device.restore(backup_v1()));
  const Restored again = device.restore(backup_v1()).value();
  EXPECT_EQ(again.games_added, 0);
  EXPECT_EQ(again.games_already_here, 2);
}

TEST(Backup, AnotherGameOfTheSameNameOverwritesNothing) {
  Device device;
  ASSERT_TRUE(device.restore(backup_v1()));
  EXPECT_EQ(device.restore(backup_with("B[ii]", "B[aa]")).value().games_added, 1);
  EXPECT_EQ(device.game("first.sgf"), test::read_text(INAROW_FIXTURES "/save-v1.sgf"));
  EXPECT_EQ(users_games(device.folder.path()).list().games.size(), 2U);
}

TEST(Backup, ANameCannotLeaveTheFolderOfGames) {
  Device device;
  EXPECT_EQ(device.restore(backup_with("first.sgf", "../first.sgf")).value().games_added, 2);
  EXPECT_FALSE(std::filesystem::exists(device.folder.path() / "first.sgf"));
}

TEST(Backup, OneThatCannotBeReadChangesNothing) {
  Device device;
  const auto newer = device.restore(backup_with("\n \"version\": 1", "\n \"version\": 99"));
  EXPECT_TRUE(std::holds_alternative<NewerFormat>(newer.error()));
  for (const std::string& bad : {backup_v1().substr(0, 600), backup_with("skill 0", "skull"),
                                 backup_with("\"name\"", "\"nom\""), std::string("[]")}) {
    EXPECT_TRUE(std::holds_alternative<NotABackup>(device.restore(bad).error()));
  }
  EXPECT_TRUE(std::filesystem::is_empty(device.folder.path()));
}

}  // namespace
}  // namespace inarow::play
