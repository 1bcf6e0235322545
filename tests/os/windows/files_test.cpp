#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "os/files.hpp"
#include "os/files_fixture.hpp"
#include "os/windows/win32.hpp"

namespace inarow::os {
namespace {

using test::read_text;
using testing::ElementsAre;

/// As an editor or a virus scanner would.
Handle hold_open(const std::filesystem::path& path) {
  return Handle(
      CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
}

TEST_F(Files, AFileThatAnotherProgramHoldsIsWaitedForButNotForEver) {
  touch("file");
  Handle held = hold_open(at("file"));
  EXPECT_FALSE(replace_file(at("file"), "lost"));
  EXPECT_EQ(read_text(at("file")), "x");
  EXPECT_THAT(names(), ElementsAre("file"));

  auto saving = std::async(std::launch::async, [&] { return replace_file(at("file"), "saved"); });
  std::this_thread::sleep_for(Milliseconds(50));
  held.reset();
  EXPECT_TRUE(saving.get());
  EXPECT_EQ(read_text(at("file")), "saved");
}

TEST_F(Files, LeftoversGoButNotWhatALiveWriterHas) {
  for (const char* name : {".inarow-dead.tmp", ".inarow-live.tmp", "mine.tmp"}) touch(name);
  const Handle live = hold_open(at(".inarow-live.tmp"));
  ASSERT_TRUE(replace_file(at("file"), "text"));
  EXPECT_THAT(names(), ElementsAre(".inarow-live.tmp", "file", "mine.tmp"));
  EXPECT_EQ(list_files(at("")).value().size(), 2);
}

TEST_F(Files, WhatIsInTheWayIsNamedAndADeviceIsWrittenTo) {
  touch("plain");
  EXPECT_EQ(replace_file(at(""), "text").error(), std::errc::is_a_directory);
  EXPECT_EQ(replace_file(at("plain/below"), "text").error(), std::errc::not_a_directory);
  EXPECT_TRUE(replace_file("NUL", "text"));
}

TEST_F(Files, AListTellsFilesOfTheSameSecondApart) {
  touch("a");
  std::this_thread::sleep_for(Milliseconds(50));
  touch("b");
  const auto listed = list_files(at("")).value();
  EXPECT_LT(listed.at(0).modified, listed.at(1).modified);
  EXPECT_LT(std::chrono::abs(std::filesystem::file_time_type::clock::now() - listed[1].modified),
            std::chrono::minutes(1));
}

TEST_F(Files, ALockIsOnOneFileHoweverItIsSpelt) {
  const WriteLock held(at("sub/file"));
  EXPECT_TRUE(WriteLock(at("SUB\\.\\File"), Milliseconds(5)).timed_out());
  EXPECT_FALSE(WriteLock(at("sub/other"), Milliseconds(5)).timed_out());
}

}  // namespace
}  // namespace inarow::os
