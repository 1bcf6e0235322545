#include "text/message.hpp"

#include <algorithm>
#include <cassert>

#include "i18n/catalogue.hpp"

namespace inarow::text {

std::string_view Message::in(Language language) const {
  const auto& [context, english, english_plural, count] = source_;
  const auto catalogues = i18n::built_in_catalogues();
  const auto own = std::ranges::find(catalogues, language_code(language), &i18n::Catalogue::code);
  if (own != catalogues.end()) {
    if (const auto translated = own->find(context, english, count)) return *translated;
  }
  return count.value_or(1) == 1 ? english : english_plural;
}

std::string fill_in(std::string_view pattern, std::span<const Placeholder> values) {
  std::string sentence;
  for (auto open = pattern.find('{'); open != pattern.npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    if (close == pattern.npos) break;
    const auto name = pattern.substr(open + 1, close - open - 1);
    const auto given = std::ranges::find(values, name, &Placeholder::name);
    assert(given != values.end());
    sentence.append(pattern.substr(0, open)).append(given != values.end() ? given->value : name);
    pattern.remove_prefix(close + 1);
  }
  return sentence.append(pattern);
}

std::string say(Language language, const Message& message,
                std::initializer_list<Placeholder> values) {
  return fill_in(message.in(language), values);
}

}  // namespace inarow::text
