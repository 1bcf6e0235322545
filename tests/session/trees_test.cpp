#include <gmock/gmock.h>

#include "records/sgf.hpp"
#include "support/scripted_session.hpp"

namespace inarow::session {
namespace {

using testing::HasSubstr;

class Trees : public testing::Test, public test::ScriptedSession {
 protected:
  [[nodiscard]] std::string exported() const {
    std::string sgf = write_sgf(session.record().value());
    std::erase(sgf, '\n');
    return sgf;
  }
};

TEST_F(Trees, AnalysisAddsToTheRecordAndItsExportKeepsAll) {
  apply(Open{"(;PB[Ann]XY[odd];B[hh]C[first](;W[ii];C[alone])(;W[ig]))"});
  EXPECT_EQ(moves(), "h8 i7");
  apply(GoTo{1});
  apply(Analyse{});
  apply(Mirror{});
  place("a1");
  apply(Back{});
  EXPECT_EQ(moves(), "h8 a1");
  EXPECT_THAT(exported(),
              HasSubstr("PB[Ann]XY[odd];B[hh]C[first](;W[ii];C[alone])(;W[ig])(;W[oo]))"));
  apply(PreviousBranch{});
  EXPECT_EQ(moves(), "h8 g9");
  apply(Review{});
  EXPECT_EQ(moves(), "h8 i9");
}

TEST_F(Trees, AGameLookedUpLeavesTheAnalysisUnderIt) {
  apply(AnalysePosition{test::after(RuleSet(), "h8")});
  place("i9");
  apply(Open{.bytes = "(;;B[aa])(;;B[bb])", .replaces = Open::Replaces::kNothing});
  apply(Pick{2});
  EXPECT_EQ(moves(), "b14");
  apply(Back{});
  EXPECT_EQ(moves(), "h8 i9");
}

TEST_F(Trees, AReviewIsToldOfTheOffersOnlyAlongTheGamesOwnOpening) {
  apply(Open{"(;5A[I7,G9];B[hh];W[hg](;B[ig];W[gi];B[ii])(;B[aa];W[ab];B[ac]))"});
  apply(GoTo{4});
  EXPECT_EQ(game_view().scene.marks.size(), 2U);
  apply(Review{});
  EXPECT_EQ(runner.job<play::ReviewJob>().opening.offers, points("i7g9"));
  apply(Back{});
  apply(NextBranch{});
  apply(Redo{});
  EXPECT_TRUE(game_view().scene.marks.empty());
  apply(Review{});
  EXPECT_TRUE(runner.job<play::ReviewJob>().opening.offers.empty());
}

TEST_F(Trees, AnEnginesLineAndAThreatAreKeptInOneStepEach) {
  apply(AnalysePosition{test::after(RuleSet(), "h8")});
  EXPECT_FALSE(session.view().allows<KeepLine>());
  runner.find(engine::Analysis{.lines = {{points("i9j10")}, {points("h9i9")}}, .depth = 7});
  session.update();
  apply(KeepLine{1});
  EXPECT_THAT(exported(), HasSubstr(";B[hh];W[hg]C[The engine's line, at depth 7."));
  EXPECT_EQ(moves(), "h8");
  apply(ShowThreat{});
  runner.find(engine::prove::Proof{engine::Verdict::kWin, points("a1a2a3"), 3});
  session.update();
  apply(KeepLine{});
  EXPECT_THAT(exported(), HasSubstr("(;W[tt];B[ao]C[If White passes:"));
  apply(UndoEdit{});
  apply(UndoEdit{});
  EXPECT_THAT(exported(), testing::EndsWith(";B[hh])"));
}

TEST_F(Trees, AStudyIsReopenedDrilledAndDeleted) {
  apply(Open{"(;;B[hh];W[ii];B[jj])"});
  apply(KeepStudy{"mine"});
  const std::string id = session.view().tree->study->id;
  apply(SetRule{RuleSet::usual(Rule::kRenju)});
  apply(StartDrill{Side::kWhite});
  place("a1");
  apply(OpenStudy{id});
  EXPECT_EQ(session.position()->rules().rule(), Rule::kRenju);
  EXPECT_THAT(exported(), testing::Not(HasSubstr("IDUE")));
  apply(StartDrill{Side::kWhite});
  EXPECT_EQ(std::get<play::DrillView>(session.view().board).state.due, 1);
  apply(DeleteStudy{id});
  EXPECT_TRUE(session.modes().empty());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "studies"));
  EXPECT_TRUE(std::holds_alternative<NoSuchStudy>(session.apply(OpenStudy{id}).error()));
}

}  // namespace
}  // namespace inarow::session
