#include "text/glossary.hpp"

#include <gmock/gmock.h>

#include "opponents/scoring.hpp"
#include "text/rules_text.hpp"
#include "text/scoring_text.hpp"

namespace inarow::text {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string_view> ids_in(Language language, std::string_view words) {
  std::vector<std::string_view> ids;
  for (const Mention& mention : terms_in(language, words)) ids.push_back(mention.term->id);
  return ids;
}

TEST(Glossary, FindsWholeWordsAndTheLongestTerm) {
  EXPECT_THAT(ids_in(Language::kEnglish, "A four-three, the Open Three h8-j8; a fourth four."),
              ElementsAre("four-three", "open-three", "four"));
  EXPECT_THAT(ids_in(*language_named("zh"), "白方有活三，还有四三。"),
              ElementsAre("open-three", "four-three"));
  EXPECT_THAT(ids_in(*language_named("ru"), "Закройте открытую тройку."),
              ElementsAre("open-three"));
}

TEST(Glossary, KnowsEachTermAndEachShapeByItsNameInEveryLanguage) {
  using enum opponents::Shape;
  const std::pair<opponents::Shape, std::string_view> shapes[] = {
      {kFour, "four"},          {kOpenFour, "open-four"}, {kOpenThree, "open-three"},
      {kThree, "closed-three"}, {kOpenTwo, "open-two"},   {kOverline, "overline"}};
  for (const Language language : all_languages()) {
    SCOPED_TRACE(language_code(language));
    for (const Term& term : glossary()) {
      EXPECT_THAT(ids_in(language, term.name.in(language)), Contains(term.id));
    }
    for (const auto& [shape, id] : shapes) {
      EXPECT_THAT(ids_in(language, shape_name(language, RuleSet{}, shape)), ElementsAre(id));
    }
    EXPECT_THAT(ids_in(language, foul_name(language, Foul::kDoubleFour)),
                ElementsAre("double-four"));
  }
}

TEST(Glossary, DrawsTheForksThatItNames) {
  using enum opponents::Fork;
  const std::pair<std::string_view, opponents::Fork> forks[] = {
      {"four-three", kFourThree}, {"double-three", kDoubleThree}, {"double-four", kDoubleFour}};
  for (const auto& [id, fork] : forks) {
    const play::Scene scene = diagram_of(*std::ranges::find(glossary(), id, &Term::id)).value();
    const Point point =
        std::ranges::find(scene.marks, play::MarkKind::kGood, &play::Mark::kind)->point;
    EXPECT_EQ(coach::tactic_of(scene.position, point).fork, fork) << id;
  }
}

}  // namespace
}  // namespace inarow::text
