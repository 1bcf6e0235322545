#include <gmock/gmock.h>

#include "app/command.hpp"
#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::HasSubstr;

TEST(Usage, AnUnknownCommandIsNamedInTheChosenLanguage) {
  const auto english = test::run_inarow("frobnicate");
  EXPECT_EQ(english.status, 2);
  EXPECT_THAT(english.err, HasSubstr("unknown command 'frobnicate'"));
  EXPECT_THAT(test::run_inarow("--lang zh frobnicate").err, HasSubstr("未知命令"));
}

TEST(Usage, EveryCommandHasHelpWithExamplesAndRefusesUnknownOptions) {
  const auto overview = test::run_inarow("--help").out;
  for (const auto& command : app::all_commands()) {
    const std::string name(command.name);
    EXPECT_THAT(overview, HasSubstr("\n  " + name));
    EXPECT_THAT(test::run_inarow(name + " --help").out, HasSubstr("Examples:\n  inarow"));
    const auto refused = test::run_inarow(name + " --nonsense");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--nonsense"));
  }
}

}  // namespace
}  // namespace inarow
