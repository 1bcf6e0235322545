#include <gtest/gtest.h>

#include "os/files.hpp"
#include "support/scratch_folder.hpp"

namespace inarow::os {
namespace {

TEST(Files, ReplacingCreatesFoldersAndLeavesOnlyTheFile) {
  const test::ScratchFolder folder;
  const auto path = folder.path() / "new" / "file";
  ASSERT_TRUE(replace_file(path, "first"));
  ASSERT_TRUE(replace_file(path, "second"));
  EXPECT_EQ(read_file(path, 6).value(), "second");
  EXPECT_EQ(read_file(path, 5).error(), std::errc::file_too_large);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST(Files, AFailedReplacementLeavesNothingBehind) {
  const test::ScratchFolder folder;
  std::filesystem::create_directory(folder.path() / "taken");
  EXPECT_EQ(replace_file(folder.path() / "taken", "text").error(), std::errc::is_a_directory);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace inarow::os
