#include "records/reading.hpp"

namespace inarow::records {
namespace {

/// Empty if the rule was only assumed.
std::optional<Rule> rule_in(const std::string& text) {
  const auto game = game_in(text);
  return game.assumed_rule() ? std::nullopt : std::optional(game.position.rules().rule());
}

TEST(RuleChoice, RenjuNetsGomokuIsExactlyFiveAndItsOtherRulesAreRenju) {
  for (const std::string name : {"Pro", "Swap", "Swap 2", "Experimental"}) {
    EXPECT_EQ(rule_in("(;RU[Gomoku - " + name + "];B[hh])"), Rule::kStandard) << name;
  }
  for (const std::string name :
       {"RIF", "Classic", "Taraguchi-10", "Sakata", "Tarannikov", "Yamaguchi", "Jonsson",
        "Rejection", "Soosyrv-8", "LianHuan", "Yamasyrv", "Swap-5 free"}) {
    EXPECT_EQ(rule_in("(;RU[" + name + "];B[hh])"), Rule::kRenju) << name;
  }
  EXPECT_EQ(rule_in("(;RU[Gomoku];B[hh])"), Rule::kFreestyle);
}

TEST(RuleChoice, RenjuIsTakenFromWhatTheRecordShows) {
  EXPECT_EQ(rule_in("(;5A[G7,J9];B[hh])"), Rule::kRenju);
  EXPECT_EQ(rule_in("(;SZ[15];B[hh]FA[gg])"), Rule::kRenju);
  EXPECT_EQ(rule_in("(;EV[Club night (Taraguchi)];B[hh])"), Rule::kRenju);
  EXPECT_EQ(rule_in("Soosyrv-8, round two\nh8 i9"), Rule::kRenju);
  EXPECT_EQ(rule_in("(;RU[freestyle]5A[G7];B[hh])"), Rule::kFreestyle);
  EXPECT_EQ(rule_in("(;EV[Club night];B[hh])"), std::nullopt);
}

TEST(RuleChoice, TagsAboveMovesGiveTheBoardAndTheRule) {
  EXPECT_EQ(reading("[Size \"19x19\"]\n1. s19 a1"), "s19a1");
  for (const std::string tags : {"[size 19]", "[Size: 19]", "[Size '19x19']", "[Size  \"19\" ]",
                                 "[Event \"A [b] c\"] [Size \"19X19\"]", "［Size “１９×１９”］"}) {
    EXPECT_EQ(reading(tags + "\r\ns19 a1"), "s19a1") << tags;
  }
  EXPECT_EQ(reading("Board size: 20\nt20"), "t20");
  EXPECT_EQ(rule_in("[Game \"Gomoku\"]\n[Variant \"Standard\"]\nh8"), Rule::kStandard);
  EXPECT_EQ(rule_in("[Game \"Renju\"]\n[Variant \"Standard\"]\nh8"), Rule::kRenju);
  EXPECT_EQ(rule_in("[Game \"Gomoku\"]\nh8"), std::nullopt);
  EXPECT_THAT(reading("[Size \"big\"]\nh8"), testing::HasSubstr("cannot be read"));
  EXPECT_THAT(reading("[Variant \"Pente\"]\nh8"), testing::HasSubstr("'Pente' is not known"));
}

}  // namespace
}  // namespace inarow::records
