#include "os/charset.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::os {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

/// Null if either charset is unknown.
Converter open_converter(const std::string& to, const std::string& from) {
  // To iconv a name of only punctuation is the locale's charset, and a slash brings in options.
  const auto is_name = [](const std::string& charset) {
    return std::ranges::any_of(charset, [](unsigned char c) { return std::isalnum(c); }) &&
           charset.find('/') == std::string::npos;
  };
  iconv_t opened = is_name(to) && is_name(from) ? iconv_open(to.c_str(), from.c_str()) : nullptr;
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

}  // namespace

std::optional<std::string> convert_from_utf8(std::string_view text, const std::string& charset) {
  const Converter converter = open_converter(charset, "UTF-8");
  if (!converter) return std::nullopt;
  constexpr std::size_t kWidestCharacter = 4;
  std::string bytes(kWidestCharacter * (text.size() + 1), '\0');
  char* input = const_cast<char*>(text.data());
  std::size_t left = text.size();
  char* output = bytes.data();
  std::size_t room = bytes.size();
  // Above zero, it is the number of characters that were only approximated.
  if (iconv(converter.get(), &input, &left, &output, &room) != 0) return std::nullopt;
  iconv(converter.get(), nullptr, nullptr, &output, &room);
  bytes.resize(bytes.size() - room);
  return bytes;
}

std::optional<Converted> convert_to_utf8(std::string_view bytes, const std::string& charset) {
  const Converter converter = open_converter("UTF-8", charset);
  if (!converter) return std::nullopt;
  const std::size_t unit = ascii_lower(charset).starts_with("utf-16") ? 2 : 1;

  Converted converted;
  converted.text.reserve(bytes.size());
  std::array<char, 1 << 14> block{};
  char* input = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  while (true) {
    char* output = block.data();
    std::size_t room = block.size();
    // The last call, with no input, releases a character held back for a possible accent.
    const bool flushing = left == 0;
    const auto status = iconv(converter.get(), flushing ? nullptr : &input, &left, &output, &room);
    const bool invalid = status == static_cast<std::size_t>(-1) && errno != E2BIG;
    converted.text.append(block.data(), output);
    if (flushing) return converted;
    if (!invalid) continue;
    ++converted.faults;
    append_utf8(converted.text, kReplacementCharacter);
    input += std::min(unit, left);
    left -= std::min(unit, left);
  }
}

}  // namespace inarow::os
