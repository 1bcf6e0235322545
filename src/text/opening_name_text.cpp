#include "text/opening_name_text.hpp"

#include <array>

namespace inarow::text {
namespace {

// In the order of named_openings(). English writers use the Japanese names.
constexpr std::array kOpeningNames{
    tr("opening", "Kansei"),    tr("opening", "Keigetsu"), tr("opening", "Sosei"),
    tr("opening", "Kagetsu"),   tr("opening", "Zangetsu"), tr("opening", "Ugetsu"),
    tr("opening", "Kinsei"),    tr("opening", "Shogetsu"), tr("opening", "Kyugetsu"),
    tr("opening", "Shingetsu"), tr("opening", "Zuisei"),   tr("opening", "Sangetsu"),
    tr("opening", "Yusei"),     tr("opening", "Chosei"),   tr("opening", "Kyogetsu"),
    tr("opening", "Kosei"),     tr("opening", "Suigetsu"), tr("opening", "Ryusei"),
    tr("opening", "Ungetsu"),   tr("opening", "Hogetsu"),  tr("opening", "Rangetsu"),
    tr("opening", "Gingetsu"),  tr("opening", "Myojo"),    tr("opening", "Shagetsu"),
    tr("opening", "Meigetsu"),  tr("opening", "Suisei"),
};

}  // namespace

std::string opening_name(Language language, const NamedOpening& opening) {
  return say(language, kOpeningNames.at(&opening - named_openings().data()));
}

std::string opening_title(Language language, const NamedOpening& opening) {
  return say(language, tr("opening", "{code} {name}"),
             {{"code", opening.code}, {"name", opening_name(language, opening)}});
}

std::string opening_family(Language language, const NamedOpening& opening) {
  return say(language, opening.is_direct() ? tr("Direct openings") : tr("Indirect openings"));
}

std::string tradition_text(Language language, Tradition tradition) {
  switch (tradition) {
    case Tradition::kBlackWins: return say(language, tr("By tradition, Black wins"));
    case Tradition::kBlackBetter: return say(language, tr("By tradition, Black is better"));
    case Tradition::kBlackSlightlyBetter:
      return say(language, tr("By tradition, Black is slightly better"));
    case Tradition::kEven: return say(language, tr("By tradition, even"));
    case Tradition::kWhiteSlightlyBetter:
      return say(language, tr("By tradition, White is slightly better"));
    case Tradition::kWhiteWins: return say(language, tr("By tradition, White wins"));
  }
  return {};
}

std::string tradition_note(Language language) {
  return say(language, tr("Traditional verdicts are for renju with two fifth moves on offer. "
                          "They are not proofs."));
}

}  // namespace inarow::text
