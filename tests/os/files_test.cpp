#include <gmock/gmock.h>

#include <future>

#include "os/file_lock.hpp"
#include "os/files.hpp"
#include "os/files_fixture.hpp"

namespace inarow::os {
namespace {

using test::read_text;
using testing::ElementsAre;

TEST_F(Files, ChineseNamesAndEveryByteSurvive) {
  const std::string content("a\r\n\x1A\0b\n", 7);
  ASSERT_TRUE(replace_file(at("张三/对局/五子棋𠮷.sgf"), content));
  const auto listed = list_files(at("张三/对局")).value();
  ASSERT_EQ(listed.size(), 1);
  EXPECT_TRUE(listed[0].path.filename() == u8"五子棋𠮷.sgf");
  EXPECT_EQ(listed[0].path.filename().string(), "五子棋𠮷.sgf");
  EXPECT_EQ(read_file(listed[0].path, 7).value(), content);
  EXPECT_EQ(read_file(listed[0].path, 6).error(), std::errc::file_too_large);
  EXPECT_EQ(read_file(at("张三"), 6).error(), std::errc::is_a_directory);
  EXPECT_EQ(read_file(at("李四/a"), 6).error(), std::errc::no_such_file_or_directory);
}

TEST_F(Files, ALockedFileCanBeReplacedByItsHolder) {
  touch("game");
  {
    const FileLock held(at("game"));
    EXPECT_FALSE(held.is_contended());
    EXPECT_TRUE(FileLock(at("game")).is_contended());
    EXPECT_TRUE(replace_file(at("game"), "new"));
  }
  EXPECT_FALSE(FileLock(at("game")).is_contended());
  EXPECT_EQ(read_text(at("game")), "new");
}

TEST_F(Files, WritersThatTakeTheLockLoseNothing) {
  const auto append = [&] {
    for (int round = 0; round < 15; ++round) {
      const WriteLock lock(at("count"), std::chrono::minutes(1));
      EXPECT_TRUE(replace_file(at("count"), read_file(at("count"), 99).value_or("") + "x"));
    }
  };
  std::vector<std::future<void>> writers(4);
  for (auto& writer : writers) writer = std::async(std::launch::async, append);
  writers.clear();
  EXPECT_EQ(read_text(at("count")).size(), 60);
  EXPECT_THAT(names(), ElementsAre("count"));
}

}  // namespace
}  // namespace inarow::os
