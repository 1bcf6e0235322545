#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace inarow::text {

enum class Language { kEnglish, kChinese };

/// `en` or `zh`, also as the start of a locale name such as `zh_CN.UTF-8`.
[[nodiscard]] std::optional<Language> language_named(std::string_view name);
[[nodiscard]] std::string_view language_code(Language language);

/// A whole sentence in both languages, with named placeholders such as `{point}`.
/// One that lacks a language, or whose placeholders differ between them, does not compile.
class Message {
 public:
  consteval Message(std::string_view english, std::string_view chinese)
      : english_(english), chinese_(chinese) {
    if (english.empty() || chinese.empty()) throw "a translation is missing";
    if (!has_placeholders_of(english, chinese) || !has_placeholders_of(chinese, english)) {
      throw "the placeholders differ between the languages";
    }
  }

  [[nodiscard]] constexpr std::string_view in(Language language) const {
    return language == Language::kChinese ? chinese_ : english_;
  }

 private:
  static consteval bool has_placeholders_of(std::string_view model, std::string_view text) {
    for (auto open = model.find('{'); open != model.npos; open = model.find('{', open + 1)) {
      if (text.find(model.substr(open, model.find('}', open) - open + 1)) == text.npos) {
        return false;
      }
    }
    return true;
  }

  std::string_view english_;
  std::string_view chinese_;
};

struct Placeholder {
  Placeholder(std::string_view key, std::string_view words) : name(key), value(words) {}
  Placeholder(std::string_view key, std::integral auto number)
      : name(key), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// `say(language, kTaken, {{"point", "h8"}})`. Values are inserted as they are, never expanded.
[[nodiscard]] std::string say(Language language, const Message& message,
                              std::initializer_list<Placeholder> values = {});

}  // namespace inarow::text
