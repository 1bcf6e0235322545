#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace inarow {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(LearnCommand, TeachesLineByLineAndListsWhatIsFinished) {
  const test::ScratchFolder home;
  const auto run = test::run_inarow(home, "learn", "a1\nc2\nglossary fork\nb3\nｂ２\nlessons\n");
  EXPECT_THAT(run.out, AllOf(HasSubstr("Not that one"), HasSubstr("Fork: One move"),
                             HasSubstr("Lesson done!"), HasSubstr(" 1 [x] Three in a row")));
  const auto lessons = nlohmann::json::parse(test::run_inarow(home, "learn --json").out)["lessons"];
  EXPECT_EQ(lessons.at(0)["finished"], true);
  EXPECT_EQ(lessons.at(1)["finished"], false);
  EXPECT_EQ(lessons.at(1)["title"], "Block");
  EXPECT_THAT(test::run_inarow(home, "learn").out, HasSubstr("Lesson 2 of"));
  EXPECT_EQ(test::run_inarow(home, "learn 99").status, 2);
}

TEST(ClassicGame, InTeachingModeOffersToTakeBackALosingMove) {
  const auto run = test::run_inarow(test::ScratchFolder{}, "classic --two-players",
                                    "1\nteaching\nb2\na3\nb3\na1\nyes\na1\nno\n");
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("Careful! After a1, X wins at b1"), HasSubstr("Take it back")));
}

}  // namespace
}  // namespace inarow
