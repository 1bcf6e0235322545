#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// The translations that are built into the program; see docs/translating.md.
namespace inarow::i18n {

/// One language's messages, read in place from what the build made of its PO file.
struct Catalogue {
  /// The file's name as a language tag, such as `zh` or `zh-TW`.
  std::string_view code;
  /// A little-endian MO file, as msgfmt writes it.
  std::string_view mo;
  /// The file's Plural-Forms rule: the index of the form that goes with a count.
  std::uint64_t (*plural_form)(std::uint64_t count);

  /// Empty if the message is not translated. Only a message with plural forms has a count.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view context,
                                                     std::string_view english,
                                                     std::optional<std::uint64_t> count) const;
};

/// One for each file in po/, in the order of their names. The build writes its definition.
[[nodiscard]] std::span<const Catalogue> built_in_catalogues();

}  // namespace inarow::i18n
