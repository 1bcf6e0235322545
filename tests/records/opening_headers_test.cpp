#include "records/opening_headers.hpp"

#include <gmock/gmock.h>

#include "records/sgf.hpp"
#include "support/openings.hpp"

namespace inarow::records {
namespace {

Record first_sgf_game(std::string_view sgf) { return read_sgf(sgf, {}).value().games.front(); }

TEST(OpeningHeaders, EveryMomentOfEveryRuleComesBackFromSgf) {
  Random random(2);
  for (const OpeningRule rule : kOpeningRules) {
    for (int game = 0; game < 4; ++game) {
      OpeningState opening(rule, RuleSet::usual(Rule::kRenju));
      while (!opening.is_done()) {
        ASSERT_TRUE(opening.apply(random.pick(opening.legal_actions())));
        Record record = Record::of(opening.position());
        write_opening_headers(record, opening);
        ASSERT_EQ(opening_of(first_sgf_game(write_sgf(record))), opening) << write_sgf(record);
      }
    }
  }
}

TEST(OpeningHeaders, OffersAreReadAsOtherProgramsWriteThem) {
  for (const std::string header :
       {"5A[I7,G9,J10]", "FA[i7 g9 j10 z40]", "5A[I7，G9][J10]", "5A[ii][gg][jf]"}) {
    const Record record = first_sgf_game("(;SZ[15]" + header + ";B[hh])");
    EXPECT_EQ(move_names(record.rules(), fifth_offers(record)), "i7 g9 j10");
    EXPECT_FALSE(opening_of(record));
  }
}

TEST(OpeningHeaders, MovesThatBreakTheRuleAreNoOpening) {
  EXPECT_FALSE(opening_of(first_sgf_game("(;SZ[15]XO[rif];B[aa])")));
  EXPECT_FALSE(opening_of(first_sgf_game("(;SZ[15]XO[swap1];B[aa];W[bb])")));
}

}  // namespace
}  // namespace inarow::records
