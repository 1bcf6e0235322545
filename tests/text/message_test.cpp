#include "text/message.hpp"

#include <gtest/gtest.h>

#include "support/chinese.hpp"

namespace inarow::text {
namespace {

TEST(Message, ComesFromTheCatalogueOrElseInEnglish) {
  EXPECT_EQ(say(test::chinese(), tr("Draw")), "平局");
  EXPECT_EQ(say(Language::kEnglish, tr("Draw")), "Draw");
  EXPECT_EQ(say(test::chinese(), tr("No catalogue has {this}"), {{"this", 1}}),
            "No catalogue has 1");
}

TEST(Message, IsToldApartByItsContext) {
  EXPECT_EQ(say(test::chinese(), tr("Moves")), "着法");
  EXPECT_EQ(say(test::chinese(), tr("how many", "Moves")), "手数");
}

TEST(Message, HasThePluralFormsOfItsLanguage) {
  const auto moves = [](Language language, int count) {
    return say(language, tr_n("{count} move", "{count} moves", count), {{"count", count}});
  };
  EXPECT_EQ(moves(Language::kEnglish, 0), "0 moves");
  EXPECT_EQ(moves(Language::kEnglish, 1), "1 move");
  EXPECT_EQ(moves(test::chinese(), 1), "1 手");
  EXPECT_EQ(moves(test::chinese(), 2), "2 手");
  const Language russian = language_named("ru").value();
  EXPECT_EQ(moves(russian, 21), "21 ход");
  EXPECT_EQ(moves(russian, 3), "3 хода");
  EXPECT_EQ(moves(russian, 11), "11 ходов");
}

TEST(Message, NeverExpandsWhatIsFilledIn) {
  EXPECT_EQ(say(Language::kEnglish, tr("{a} {b}"), {{"a", "{b}"}, {"b", "%s"}}), "{b} %s");
}

TEST(Language, IsFoundByLocaleTagOrOwnName) {
  for (const char* name : {"zh", "zh_CN.UTF-8", "ZH-hans", "中文"}) {
    EXPECT_EQ(language_named(name), test::chinese()) << name;
  }
  for (const char* name : {"zh-TW", "zh_HK.Big5", "zh-Hant", "繁體中文"}) {
    EXPECT_EQ(language_code(language_named(name).value()), "zh-TW") << name;
  }
  EXPECT_EQ(language_code(language_named("русский").value()), "ru");
  EXPECT_EQ(language_named("en-GB"), Language::kEnglish);
  for (const char* name : {"", "C", "zhx", "xx_ZH"}) EXPECT_FALSE(language_named(name)) << name;
}

}  // namespace
}  // namespace inarow::text
