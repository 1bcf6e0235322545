#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inarow::text {

/// English, which the source is written in, or the language of a catalogue in po/.
class Language {
 public:
  static const Language kEnglish;

  constexpr Language() = default;
  bool operator==(const Language&) const = default;

 private:
  constexpr explicit Language(std::string_view code) : code_(code) {}
  friend std::span<const Language> all_languages();
  friend std::string_view language_code(Language language);

  std::string_view code_ = "en";
};

inline constexpr Language Language::kEnglish{};

/// English, then the others by their codes.
[[nodiscard]] std::span<const Language> all_languages();

/// A language tag, such as `en`, `zh` or `zh-TW`.
[[nodiscard]] std::string_view language_code(Language language);
/// All the codes, as help shows them: `en|ja|zh`.
[[nodiscard]] std::string_view language_codes();
/// All the codes in a sentence of `language`: "en, ja or zh".
[[nodiscard]] std::string language_choices(Language language);
/// What its speakers call it: "English", "中文".
[[nodiscard]] std::string_view own_name(Language language);

/// The built-in language nearest to a code, a locale name (`zh_CN.UTF-8`), a browser's tag
/// (`zh-Hant-HK`) or a language's own name. Empty if no variety of that language is built in.
[[nodiscard]] std::optional<Language> language_named(std::string_view name);

}  // namespace inarow::text
