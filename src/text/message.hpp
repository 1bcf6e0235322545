#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/language.hpp"

// What the program says, in any language; see docs/translating.md.
namespace inarow::text {

/// Text that is fixed when the program is compiled, so that xgettext can find it. Empty text or a
/// stray brace does not compile.
struct SourceText {
  consteval SourceText(const char* literal) : text(literal) {
    if (text.empty()) throw "a message is empty";
    bool is_open = false;
    for (const char c : text) {
      if (c == (is_open ? '{' : '}')) throw "a brace is not part of a placeholder";
      if (c == '{' || c == '}') is_open = !is_open;
    }
    if (is_open) throw "a placeholder is not closed";
  }

  std::string_view text;
};

/// A whole sentence, clause or name, with named placeholders such as `{point}`. tr and tr_n make
/// it.
class Message {
 public:
  struct Source {
    std::string_view context;
    std::string_view english;
    std::string_view english_plural;
    std::optional<std::uint64_t> count;
  };
  constexpr explicit Message(const Source& source) : source_(source) {}

  /// In English if it is not translated. The text lasts as long as the program.
  [[nodiscard]] std::string_view in(Language language) const;

 private:
  Source source_;
};

struct Placeholder {
  Placeholder(std::string_view key, std::string_view words) : name(key), value(words) {}
  Placeholder(std::string_view key, std::integral auto number)
      : name(key), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// Values are inserted as they are, never expanded.
[[nodiscard]] std::string fill_in(std::string_view pattern, std::span<const Placeholder> values);

/// `say(language, tr("{point} is already taken"), {{"point", "h8"}})`.
[[nodiscard]] std::string say(Language language, const Message& message,
                              std::initializer_list<Placeholder> values = {});

}  // namespace inarow::text

// Outside `text`, so that they are as short in every folder.
namespace inarow {

[[nodiscard]] constexpr text::Message tr(text::SourceText english) {
  return text::Message(text::Message::Source{.english = english.text});
}

/// The context tells apart messages with the same English, and tells translators what is meant.
[[nodiscard]] constexpr text::Message tr(text::SourceText context, text::SourceText english) {
  return text::Message(text::Message::Source{context.text, english.text});
}

/// The form that goes with `count`, which is not negative. To show it, pass it as a placeholder
/// too.
[[nodiscard]] constexpr text::Message tr_n(text::SourceText one, text::SourceText other,
                                           std::uint64_t count) {
  return text::Message(text::Message::Source{{}, one.text, other.text, count});
}

[[nodiscard]] constexpr text::Message tr_n(text::SourceText context, text::SourceText one,
                                           text::SourceText other, std::uint64_t count) {
  return text::Message(text::Message::Source{context.text, one.text, other.text, count});
}

}  // namespace inarow
