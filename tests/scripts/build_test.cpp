#include <gmock/gmock.h>

#include <map>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;
using testing::Not;
using Files = std::map<std::string, std::string>;

void create(const test::ScratchFolder& home, const Files& files) {
  for (const auto& [name, content] : files) {
    const auto path = home.path() / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << content << '\n';
    if (content.starts_with("#!")) permissions(path, std::filesystem::perms::owner_all);
  }
}

/// What the layer test says of a sound tree with `changes` made to it.
std::string layer_faults(Files changes) {
  changes.insert({{"src/engine/CMakeLists.txt", "inarow_library(HOT)"},
                  {"src/play/CMakeLists.txt", "inarow_library(USES engine\n  LINKS x::y)"},
                  {"src/play/game.hpp", R"(#include "engine/engine.hpp")"},
                  {"src/front/console/CMakeLists.txt", "inarow_library(USES play)"},
                  {"src/front/console/menu.cpp", R"(#include "play/controller.hpp")"},
                  {"src/os/posix/files.cpp", "#include <unistd.h>"}});
  const test::ScratchFolder home;
  create(home, changes);
  const auto run = test::run_shell(home, "'" INAROW_CMAKE "' -DSRC=src -P '" INAROW_ROOT
                                         "/tests/layers.cmake' 2>&1 | tr -s ' \n' ' '");
  return run.out;
}

TEST(Layers, EachKindOfFaultIsFound) {
  EXPECT_EQ(layer_faults({}), "");
  const std::pair<std::string, std::string> asks_engine{"src/front/console/table.cpp",
                                                        R"(#include "engine/engine.hpp")"};
  EXPECT_THAT(layer_faults({asks_engine}), HasSubstr("USES lacks engine"));
  EXPECT_THAT(
      layer_faults(
          {asks_engine, {"src/front/console/CMakeLists.txt", "inarow_library(USES engine play)"}}),
      HasSubstr("a front end asks the session"));
  EXPECT_THAT(layer_faults({{"src/session/session.hpp", ""}}),
              HasSubstr("a front end asks the session"));
  EXPECT_THAT(layer_faults({{"src/engine/CMakeLists.txt", "inarow_library(USES play)"}}),
              testing::AllOf(HasSubstr("depends on itself"), HasSubstr("includes nothing")));
  EXPECT_THAT(layer_faults({{"src/os/files.hpp", "#include <sys/stat.h>"}}),
              HasSubstr("outside a platform"));
}

/// Asks setup.sh for three packages on a system that has none, and whose apt offers these versions
/// once it has been updated. Only stand-ins and text tools are on the path.
test::Finished set_up(const std::string& cmake, const std::string& compiler, Files tools = {}) {
  tools.insert({{"bin/dpkg-query", "#!/bin/sh\nexit 1"},
                {"bin/sudo", "#!/bin/sh\nexec \"$@\""},
                {"bin/apt-get", "#!/bin/sh\necho \"apt-get $*\"; : >updated"},
                {"bin/apt-cache", "#!/bin/sh\n[ -e updated ] && case $2 in cmake) v=" + cmake +
                                      ";; g++) v=" + compiler +
                                      ";; *) v=12.1.0+ds1-2;; esac && echo \"  Candidate: $v\""}});
  const test::ScratchFolder home;
  create(home, tools);
  return test::run_shell(home,
                         "ln -s $(which bash env sed sort) bin && unset CXX && PATH=$PWD/bin bash "
                         "-euo pipefail -c 'source \"" INAROW_ROOT
                         "/scripts/setup.sh\"; install_packages g++ cmake libfmt-dev'");
}

TEST(Setup, InstallsNothingWhereVersionsAreTooOld) {
  const auto run = set_up("3.22.1-1ubuntu1", "4:11.2.0-1ubuntu1");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("cmake 3.25 or later, but this system has 3.22.1"));
  EXPECT_THAT(run.err, HasSubstr("g++ 12 or later, but this system has 11.2.0"));
  EXPECT_THAT(run.err, Not(HasSubstr("libfmt-dev 9")));
  EXPECT_THAT(run.err, Not(HasSubstr("apt-get install")));
}

TEST(Setup, InstallsWhereTheyAreNewEnough) {
  const auto run = set_up("3.25.1-1", "4:12.2.0-3");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("recommends g++ cmake libfmt-dev"));
}

TEST(Setup, TheCMakeOnThePathIsTheOneThatCounts) {
  const auto with = [](const std::string& version) {
    return Files{{"bin/cmake", "#!/bin/sh\necho cmake version " + version}};
  };
  EXPECT_THAT(set_up("3.22.1", "12.2", with("4.0.1")).err, HasSubstr("recommends g++ libfmt-dev"));
  const auto old = set_up("3.28.3", "12.2", with("3.9.6"));
  EXPECT_EQ(old.status, 1);
  EXPECT_THAT(old.err, Not(HasSubstr("apt-get")));
}

}  // namespace
}  // namespace inarow
