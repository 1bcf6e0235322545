#include <gmock/gmock.h>

#include "os/child_process.hpp"
#include "os/windows/win32.hpp"

namespace inarow::os {
namespace {

using testing::ElementsAre;

constexpr Milliseconds kAmple{60'000};

/// Until it has given `size` bytes, or has no more.
std::string output_of(ChildProcess& child, std::size_t size = std::string::npos) {
  std::string all;
  while (all.size() < size) {
    const auto bytes = child.read(Clock::now() + kAmple);
    if (!bytes) break;
    all += *bytes;
  }
  return all;
}

TEST(CommandLine, BackslashesAndApostrophesBelongToPaths) {
  EXPECT_THAT(split_command_line(R"(C:\O'Neil\a.exe "C:\my bots\" 'b c' --d="e f" "")"),
              ElementsAre(R"(C:\O'Neil\a.exe)", R"(C:\my bots\)", "b c", "--d=e f", ""));
  EXPECT_THAT(split_command_line(R"(a "b)"), ElementsAre());
}

TEST(ChildProcess, GetsItsArgumentsAsTheyWere) {
  auto child =
      ChildProcess::start({INAROW_CHILD, "arguments", "", "五 子", R"(a\"b)", R"(c d\)", R"(e\f)"});
  EXPECT_EQ(output_of(child.value()), R"([arguments][][五 子][a\"b][c d\][e\f])");
}

TEST(ChildProcess, TakesAndGivesMoreThanAPipeHolds) {
  auto child = ChildProcess::start({INAROW_CHILD, "echo"}).value();
  const std::string line = std::string(199'999, 'x') + '\n';
  child.write(line + line);
  EXPECT_TRUE(output_of(child, 400'000) == line + line);
  EXPECT_EQ(child.take_errors(), "199999;199999;");
  EXPECT_EQ(child.finish(kAmple).value().number, 7);
}

TEST(ChildProcess, OneThatNeverReadsHoldsNobodyUp) {
  auto child = ChildProcess::start({INAROW_CHILD, "sleep"}).value();
  child.write(std::string(1'000'000, 'x'));
  EXPECT_EQ(child.read(Clock::now() + Milliseconds(30)).error(),
            ChildProcess::ReadError::kTimedOut);
  EXPECT_FALSE(child.finish(Milliseconds(30)));
}

TEST(ChildProcess, WhatItStartedEndsWithIt) {
  Handle grandchild;
  {
    auto child = ChildProcess::start({INAROW_CHILD, "parent"}).value();
    grandchild.reset(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(output_of(child))));
    ASSERT_TRUE(grandchild.is_open());
    EXPECT_FALSE(is_signalled(grandchild));
  }
  EXPECT_TRUE(is_signalled(grandchild, kAmple.count()));
}

TEST(ChildProcess, AMissingProgramIsAnError) {
  EXPECT_EQ(ChildProcess::start({"no-such-bot"}).error(), std::errc::no_such_file_or_directory);
}

}  // namespace
}  // namespace inarow::os
