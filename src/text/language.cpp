#include "text/language.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "i18n/catalogue.hpp"
#include "text/message.hpp"

namespace inarow::text {
namespace {

/// The parts of a language tag or a locale name, in lower case.
struct LanguageTag {
  std::string language;
  std::string script;
  std::string region;
};

LanguageTag read_language_tag(std::string_view name) {
  const std::string lower = ascii_lower(name.substr(0, name.find_first_of(".@")));
  LanguageTag tag{lower.substr(0, lower.find_first_of("-_"))};
  for (const auto part : split(std::string_view(lower).substr(tag.language.size()), "-_")) {
    if (!tag.region.empty()) break;
    (part.size() == 4 ? tag.script : tag.region) = part;
  }
  // Chinese tags seldom name the script, which matters more to a reader than the region.
  if (tag.language == "zh" && tag.script.empty()) {
    tag.script = tag.region == "tw" || tag.region == "hk" || tag.region == "mo" ? "hant" : "hans";
  }
  return tag;
}

}  // namespace

std::span<const Language> all_languages() {
  static const std::vector<Language> languages = [] {
    std::vector<Language> all{Language::kEnglish};
    for (const auto& catalogue : i18n::built_in_catalogues()) {
      all.push_back(Language(catalogue.code));
    }
    return all;
  }();
  return languages;
}

std::string_view language_code(Language language) { return language.code_; }

std::string_view language_codes() {
  static const std::string codes = [] {
    std::string all;
    for (const Language language : all_languages()) all.append("|").append(language_code(language));
    return all.substr(1);
  }();
  return codes;
}

std::string language_choices(Language language) {
  const auto all = all_languages();
  std::string list(language_code(all.front()));
  for (const Language& next : all.subspan(1)) {
    list = say(language,
               &next == &all.back() ? tr("list of codes", "{most} or {last}")
                                    : tr("list", "{most}, {last}"),
               {{"most", list}, {"last", language_code(next)}});
  }
  return list;
}

std::string_view own_name(Language language) {
  // TRANSLATORS: Not the word for English, but the name of your language, as menus list it.
  constexpr Message kName = tr("this language's own name", "English");
  const std::string_view name = kName.in(language);
  const bool is_missing = language != Language::kEnglish && name == kName.in(Language::kEnglish);
  return is_missing ? language_code(language) : name;
}

std::optional<Language> language_named(std::string_view name) {
  const LanguageTag wanted = read_language_tag(name);
  const auto nearness = [&](Language language) {
    const LanguageTag tag = read_language_tag(language_code(language));
    return std::tuple(tag.language == wanted.language, tag.script == wanted.script,
                      tag.region == wanted.region, tag.region.empty());
  };
  const Language nearest = std::ranges::max(all_languages(), {}, nearness);
  if (std::get<0>(nearness(nearest))) return nearest;
  for (const Language language : all_languages()) {
    if (lower_case(own_name(language)) == lower_case(name)) return language;
  }
  return std::nullopt;
}

}  // namespace inarow::text
