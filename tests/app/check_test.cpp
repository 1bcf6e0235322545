#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The checks that a bot which is fit to play does not pass outright.
std::vector<std::string> advice_for(const test::ScratchFolder& home, const std::string& bot) {
  const auto run =
      test::run_inarow(home, "check " + bot + " --tolerance 60 --start-time 60 --json");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  const auto report = nlohmann::json::parse(run.out);
  EXPECT_EQ(report["ok"], true);
  std::vector<std::string> names;
  for (const auto& check : report["checks"]) {
    if (check["verdict"] != "pass") names.push_back(check["name"]);
  }
  return names;
}

/// A starter with the page's steps in its `language` pasted in, as a student would.
std::string after_the_steps(std::string starter, const std::string& language) {
  const std::string page = test::read_text(INAROW_ROOT "/docs/bots.md");
  const std::string fence = "```" + language + "\n";
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
    at += fence.size();
    const auto last_line = starter.rfind('\n', starter.find("all alike, so any")) + 1;
    starter.insert(last_line, page, at, page.find("```", at) - at);
  }
  return starter;
}

void expect_starter_to_learn(const std::string& file, const std::string& language,
                             const std::string& build, const std::string& bot) {
  const test::ScratchFolder home;
  const auto advice_on = [&](const std::string& source) {
    std::ofstream(home.path() / file) << source;
    EXPECT_EQ(test::run_shell(home, build).err, "");
    auto names = advice_for(home, bot);
    // Ties are broken at random, so it may miss every forbidden point by luck.
    std::erase(names, "renju");
    return names;
  };
  const std::string starter = test::read_text(INAROW_ROOT "/examples/" + file);
  EXPECT_THAT(advice_on(starter), ElementsAre("block", "win"));
  EXPECT_THAT(advice_on(after_the_steps(starter, language)), ElementsAre());
}

TEST(CheckCommand, TheStarterInCPassesAndLearnsFromItsPage) {
  expect_starter_to_learn("starter.c", "c", "cc -std=c99 -Wall -Wextra -Wpedantic starter.c -o bot",
                          "./bot");
}

TEST(CheckCommand, TheStarterInPythonPassesAndLearnsFromItsPage) {
  // -I keeps PYTHONUNBUFFERED from standing in for a flush.
  expect_starter_to_learn("starter.py", "python", ":", "'python3 -IS starter.py'");
}

TEST(CheckCommand, OurOwnEnginePassesEveryCheck) {
  EXPECT_THAT(advice_for({}, "'" INAROW_BRAIN "' --time 0.01 --game renju"), ElementsAre());
}

TEST(CheckCommand, AFailureShowsItsCureAndTranscriptInBothLanguages) {
  const auto silent = test::run_inarow("check sleep 600 --start-time 0.01 --tolerance 0.01");
  EXPECT_EQ(silent.status, 1);
  EXPECT_THAT(silent.out,
              testing::AllOf(HasSubstr("No answer to START in 10 ms."), HasSubstr("Did you flush?"),
                             HasSubstr("  < START 15\n"), HasSubstr("27 checks were skipped")));
  const auto report = nlohmann::json::parse(
      test::run_inarow(
          R"(check 'sh -c "printf \"a\\\\377\" >&2; exit 7"' --start-time 60 --tolerance 60 --json --lang zh)")
          .out);
  EXPECT_EQ(report["ok"], false);
  EXPECT_EQ(report["checks"][0]["problem"], "程序在 START 时退出（状态 7）。");
  EXPECT_EQ(report["checks"][0]["transcript"][1], "! a\uFFFD");
  EXPECT_THAT(test::run_inarow("check ./absent").err, HasSubstr("cannot run './absent'"));
}

}  // namespace
}  // namespace inarow
