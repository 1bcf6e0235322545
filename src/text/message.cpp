#include "text/message.hpp"

#include <algorithm>
#include <cassert>

#include "base/strings.hpp"

namespace inarow::text {

std::optional<Language> language_named(std::string_view name) {
  const auto code = ascii_lower(name.substr(0, name.find_first_of("_-.")));
  for (const Language language : {Language::kEnglish, Language::kChinese}) {
    if (code == language_code(language)) return language;
  }
  return std::nullopt;
}

std::string_view language_code(Language language) {
  return language == Language::kChinese ? "zh" : "en";
}

std::string say(Language language, const Message& message,
                std::initializer_list<Placeholder> values) {
  std::string sentence;
  auto rest = message.in(language);
  for (auto open = rest.find('{'); open != rest.npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    const auto name = rest.substr(open + 1, close - open - 1);
    const auto* given = std::ranges::find(values, name, &Placeholder::name);
    assert(given != values.end());
    sentence.append(rest.substr(0, open)).append(given != values.end() ? given->value : name);
    rest.remove_prefix(close + 1);
  }
  return sentence.append(rest);
}

}  // namespace inarow::text
