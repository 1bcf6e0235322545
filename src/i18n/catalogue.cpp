#include "i18n/catalogue.hpp"

#include <string>

namespace inarow::i18n {
namespace {

// An MO file's header gives the number of messages and the places of two tables, of originals and
// of translations. Each row of a table is a string's length and its place.
constexpr std::size_t kMessageCountAt = 8;
constexpr std::size_t kOriginalsAt = 12;
constexpr std::size_t kTranslationsAt = 16;
constexpr std::size_t kRowBytes = 8;
constexpr char kEndOfContext = '\4';

std::size_t number_at(std::string_view mo, std::size_t place) {
  std::size_t number = 0;
  for (int i = 3; i >= 0; --i) number = number << 8 | static_cast<unsigned char>(mo[place + i]);
  return number;
}

std::string_view string_in(std::string_view mo, std::size_t table_at, std::size_t row) {
  const std::size_t place = number_at(mo, table_at) + kRowBytes * row;
  return mo.substr(number_at(mo, place + 4), number_at(mo, place));
}

/// Plural forms follow each other with a zero byte between.
std::optional<std::string_view> form_of(std::string_view forms, std::uint64_t index) {
  for (; index > 0; --index) {
    const auto end = forms.find('\0');
    if (end == forms.npos) return std::nullopt;
    forms.remove_prefix(end + 1);
  }
  const auto form = forms.substr(0, forms.find('\0'));
  return form.empty() ? std::nullopt : std::optional(form);
}

}  // namespace

std::optional<std::string_view> Catalogue::find(std::string_view context, std::string_view english,
                                                std::optional<std::uint64_t> count) const {
  std::string key(context);
  if (!context.empty()) key += kEndOfContext;
  key += english;
  // The originals are sorted by their first form.
  for (std::size_t low = 0, high = number_at(mo, kMessageCountAt); low < high;) {
    const std::size_t row = (low + high) / 2;
    const auto original = form_of(string_in(mo, kOriginalsAt, row), 0);
    if (original == key) {
      return form_of(string_in(mo, kTranslationsAt, row), count ? plural_form(*count) : 0);
    }
    if (original < key) {
      low = row + 1;
    } else {
      high = row;
    }
  }
  return std::nullopt;
}

}  // namespace inarow::i18n
