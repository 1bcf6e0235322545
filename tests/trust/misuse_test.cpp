#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "app/command.hpp"
#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

/// A quick, good use of each command, for kScript on standard input.
const std::map<std::string_view, std::string_view> kGoodUses{
    {"play", "play"},
    {"web", "web --no-open --port 0"},
    {"learn", "learn"},
    {"classic", "classic"},
    {"games", "games"},
    {"db", "db find h8"},
    {"puzzle", "puzzle"},
    {"study", "study h8i9 --keep mine"},
    {"review", "review h8i9 --nodes 500"},
    {"analyze", "analyze h8 --nodes 500"},
    {"solve", "solve b2 --game tictactoe"},
    {"defend", "defend b2 --game tictactoe"},
    {"opening", "opening h8h9h10"},
    {"convert", "convert h8 --to sgf"},
    {"engine", "engine --nodes 500"},
    {"check", "check true"},
    {"match", "match random random --games 2 --opening-stones 0"},
    {"bench", "bench --nodes 100"},
    {"train", "train duel --games 2 --nodes 20"},
    {"make-puzzles", "make-puzzles --kind one --count 1 --seed 1"}};
constexpr const char* kScript = "START 15\n";

bool takes_any_text(const app::Option& option) {
  constexpr std::array kNames{"--keep", "--player", "--black", "--white", "--event"};
  const bool is_name = option.value == "NAME" && std::ranges::count(kNames, option.name) > 0;
  return option.value.empty() || option.value == "FILE" || option.name.starts_with("--name") ||
         is_name;
}

class Misuse : public testing::TestWithParam<std::string> {
 protected:
  static test::Finished run(std::string_view more) {
    return test::run_shell(
        test::ScratchFolder{},
        fmt::format("timeout 100 '{}' {} {}", INAROW_PROGRAM, kGoodUses.at(GetParam()), more),
        kScript);
  }
};

TEST_P(Misuse, ANonsenseValueIsRefusedByName) {
  const auto commands = app::all_commands();
  const auto command = std::ranges::find(commands, GetParam(), &app::Command::name);
  for (const app::Option& option : command->options) {
    if (takes_any_text(option)) continue;
    for (const auto* value : {"' ?'", "-7", "nan", "99999999999999999999999"}) {
      const auto refused = run(fmt::format("{} {}", option.name, value));
      ASSERT_EQ(refused.status, 2) << option.name << ' ' << value;
      EXPECT_THAT(refused.err, HasSubstr(option.name)) << value;
    }
  }
}

TEST_P(Misuse, AFullDiskIsReported) {
  const auto failed = run(">/dev/full");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("could not be written"));
}

TEST_P(Misuse, AClosedPipeEndsIt) {
  const auto ended =
      test::run_shell(test::ScratchFolder{},
                      fmt::format("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; timeout 100 '{}' {} >&4",
                                  INAROW_PROGRAM, kGoodUses.at(GetParam())),
                      kScript);
  constexpr int kKilledBySigpipe = 128 + 13;
  EXPECT_THAT(ended.status, AnyOf(1, kKilledBySigpipe));
}

std::vector<std::string> command_names() {
  std::vector<std::string> names;
  for (const app::Command& command : app::all_commands()) names.emplace_back(command.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(EveryCommand, Misuse, testing::ValuesIn(command_names()));

TEST(Conflicts, AreRefusedWithACause) {
  for (const auto* arguments :
       {"classic --size 4 --k 5", "classic --game tictactoe --level 9",
        "classic --game tictactoe --opening swap2", "analyze z26 --size 9", "analyze h8h8", "check",
        "check true --game tictactoe", "match random", "match random random --resume",
        "train duel --game tictactoe", "train selfplay", "bench extra", "bench --weights stdin",
        "convert h8 --to"}) {
    const auto refused = test::run_inarow(arguments, "not weights");
    EXPECT_EQ(refused.status, 2) << arguments;
    EXPECT_THAT(refused.err, testing::MatchesRegex("inarow: .{10,}")) << arguments;
  }
}

}  // namespace
}  // namespace inarow
