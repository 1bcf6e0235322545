#include "app/language.hpp"

#include "os/environment.hpp"
#include "play/settings.hpp"

namespace inarow::app {
namespace {

std::optional<text::Language> language_by_option(std::span<const std::string> arguments) {
  constexpr std::string_view kJoined = "--lang=";
  std::optional<text::Language> chosen;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].starts_with(kJoined)) {
      chosen = text::language_named(arguments[i].substr(kJoined.size()));
    } else if (arguments[i] == "--lang" && i + 1 < arguments.size()) {
      chosen = text::language_named(arguments[i + 1]);
    }
  }
  return chosen;
}

/// The name is read as text, so that it works where the locale is not generated.
std::optional<text::Language> language_by_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const auto name = os::environment_variable(variable);
    if (!name.empty()) return text::language_named(name);
  }
  const auto desktop = os::desktop_language();
  return desktop.empty() ? std::nullopt : text::language_named(desktop);
}

}  // namespace

text::Language choose_language(std::span<const std::string> arguments) {
  if (const auto chosen = language_by_option(arguments)) return *chosen;
  if (const auto saved = text::language_named(play::users_settings().get().language)) return *saved;
  return language_by_locale().value_or(text::Language::kEnglish);
}

}  // namespace inarow::app
