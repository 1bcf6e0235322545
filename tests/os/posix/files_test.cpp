#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/files_fixture.hpp"
#include "os/interrupt.hpp"
#include "os/posix/work_file.hpp"

namespace inarow::os {
namespace {

namespace fs = std::filesystem;
using test::read_text;
using testing::ElementsAre;
using testing::ExitedWithCode;

/// Runs `check` in a process of its own, where it may change limits and the environment.
template <class Check>
void in_own_process(Check check) {
  const auto run = [&] {
    check();
    std::_Exit(testing::Test::HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(run(), ExitedWithCode(0), "");
}

TEST_F(Files, ReplacingCreatesFoldersAndLeavesOnlyTheFile) {
  const auto path = at("new") / std::string(255, 'n');
  ASSERT_TRUE(replace_file(path, "first"));
  ASSERT_TRUE(replace_file(path, "second"));
  EXPECT_EQ(read_file(path, 6).value(), "second");
  EXPECT_EQ(read_file(path, 5).error(), std::errc::file_too_large);
  EXPECT_EQ(std::distance(fs::directory_iterator(at("new")), {}), 1);
}

TEST_F(Files, AFailedReplacementLeavesNothingBehind) {
  fs::create_directory(at("taken"));
  fs::create_symlink("loop", at("loop"));
  touch("plain");
  EXPECT_EQ(replace_file(at("taken"), "text").error(), std::errc::is_a_directory);
  EXPECT_EQ(replace_file(at("loop"), "text").error(), std::errc::too_many_symbolic_link_levels);
  EXPECT_EQ(replace_file(at("plain/below"), "text").error(), std::errc::not_a_directory);
  EXPECT_THAT(names(), ElementsAre("loop", "plain", "taken"));
}

TEST_F(Files, LinksStayLinksEvenIfTheyDangle) {
  fs::create_directory(at("sub"));
  fs::create_symlink("sub/second", at("first"));
  fs::create_symlink("../real", at("sub/second"));
  for (const char* content : {"made", "changed"}) {
    ASSERT_TRUE(replace_file(at("first"), content));
    EXPECT_EQ(read_text(at("real")), content);
    EXPECT_TRUE(fs::is_symlink(at("first")) && fs::is_symlink(at("sub/second")));
  }
}

TEST_F(Files, TheModeIsKept) {
  touch("file");
  for (const int wanted : {0600, 0666, 0444, 0750}) {
    fs::permissions(at("file"), static_cast<fs::perms>(wanted));
    ASSERT_TRUE(replace_file(at("file"), "text"));
    EXPECT_EQ(mode("file"), wanted);
  }
}

TEST_F(Files, APipeOrADeviceIsWrittenTo) {
  ASSERT_EQ(mkfifo(at("pipe").c_str(), 0600), 0);
  const std::string content(200'000, 'x');
  auto heard = std::async(std::launch::async, [&] { return read_text(at("pipe")); });
  EXPECT_TRUE(replace_file(at("pipe"), content));
  EXPECT_EQ(heard.get(), content);
  ASSERT_TRUE(fs::is_fifo(at("pipe")));

  const Descriptor screen(posix_openpt(O_RDWR | O_NOCTTY));
  ASSERT_EQ(unlockpt(screen.number()), 0);
  ASSERT_TRUE(replace_file(ptsname(screen.number()), "!"));
  char shown = 0;
  EXPECT_EQ(read(screen.number(), &shown, 1), 1);
  EXPECT_EQ(shown, '!');
}

TEST_F(Files, RedirectedOutputKeepsWhatElseIsPrinted) {
  in_own_process([&] {
    ASSERT_NE(std::freopen(at("log").c_str(), "w", stdout), nullptr);
    std::fputs("before ", stdout);
    EXPECT_TRUE(replace_file("/proc/self/fd/1", "file"));
    std::fputs(" after", stdout);
    std::fflush(stdout);
  });
  EXPECT_EQ(read_text(at("log")), "before file after");
}

TEST_F(Files, ASizeLimitIsAnErrorAndTheOldFileStays) {
  touch("file");
  in_own_process([&] {
    survive_file_size_limit();
    const rlimit limit{512, 512};
    setrlimit(RLIMIT_FSIZE, &limit);
    EXPECT_EQ(replace_file(at("file"), std::string(513, 'y')).error(), std::errc::file_too_large);
  });
  EXPECT_EQ(read_text(at("file")), "x");
  EXPECT_THAT(names(), ElementsAre("file"));
}

TEST_F(Files, WhatAKillLeftIsRemovedButNotWhatALiveWriterHas) {
  const auto die_writing = [&] {
    const WriteLock lock(at("other"));
    const auto temporary = WorkFile::temporary(at(""), 0400);
    raise(SIGKILL);
  };
  EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(names().size(), 2);
  auto live = WorkFile::temporary(at(""), 0600);
  ASSERT_TRUE(replace_file(at("file"), "text"));
  EXPECT_FALSE(live->rename_to(at("live")));
  EXPECT_THAT(names(), ElementsAre("file", "live"));
}

TEST_F(Files, TheFirstReleasesLeftoversAreKnownByTheirProcess) {
  const std::string live = ".a.sgf." + std::to_string(getpid()) + "-7.tmp";
  // No system gives out so high a process number.
  for (const char* name : {".a.sgf.99999999-7.tmp", ".b.sgf.99999999-7.tmp", ".a.sgf.my-own.tmp",
                           ".tmp", "a.sgf.99999999-7.tmp", live.c_str()}) {
    touch(name);
  }
  ASSERT_TRUE(replace_file(at("a.sgf"), "text"));
  EXPECT_FALSE(fs::exists(at(".a.sgf.99999999-7.tmp")));
  EXPECT_TRUE(fs::exists(at(".b.sgf.99999999-7.tmp")));
  remove_leftovers(at(""));
  EXPECT_THAT(names(),
              ElementsAre(live, ".a.sgf.my-own.tmp", ".tmp", "a.sgf", "a.sgf.99999999-7.tmp"));
}

TEST_F(Files, RelativeXdgPathsAreIgnoredAndOurFoldersArePrivate) {
  in_own_process([&] {
    umask(022);
    setenv("HOME", at("").c_str(), 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("XDG_CONFIG_HOME", at("config/").c_str(), 1);
    ASSERT_EQ(data_folder(), at(".local/share/inarow"));
    fs::create_directory(at(".local"));
    EXPECT_TRUE(replace_file(data_folder() / "games/a.sgf", ""));
    const WriteLock lock(config_folder() / "settings.json");
    EXPECT_TRUE(replace_file(at("export/a.sgf"), ""));
  });
  for (const char* ours :
       {".local/share", ".local/share/inarow/games", "config", "config/inarow"}) {
    EXPECT_EQ(mode(ours), 0700) << ours;
  }
  EXPECT_EQ(mode(".local"), 0755);
  EXPECT_EQ(mode("export"), 0755);
  EXPECT_EQ(mode("export/a.sgf"), 0644);
}

TEST_F(Files, AListHasRegularFilesAndTheirTimes) {
  touch("b");
  fs::create_symlink("b", at("a"));
  fs::create_symlink("nowhere", at("dangling"));
  fs::create_directory(at("folder"));
  const auto time = fs::last_write_time(at("b")) - std::chrono::hours(5);
  fs::last_write_time(at("b"), time);
  const WriteLock lock(at("b"));
  EXPECT_THAT(list_files(at("")).value(),
              ElementsAre(testing::FieldsAre(at("a"), time), testing::FieldsAre(at("b"), time)));
  EXPECT_TRUE(list_files(at("missing")).value().empty());
}

TEST_F(Files, ALockIsOnOneFileUnderAnyNameAndTheWaitEnds) {
  fs::create_symlink("file", at("link"));
  const WriteLock held(at("file"));
  EXPECT_FALSE(held.timed_out());
  EXPECT_TRUE(WriteLock(at("link"), Milliseconds(5)).timed_out());
  EXPECT_TRUE(WriteLock(at("file"), Milliseconds(5)).timed_out());
  EXPECT_FALSE(WriteLock(at("other"), Milliseconds(5)).timed_out());
}

}  // namespace
}  // namespace inarow::os
