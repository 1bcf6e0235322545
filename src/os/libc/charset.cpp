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

std::optional<Converted> convert_to_utf8(std::string_view bytes, const std::string& charset) {
  // To iconv a name of only punctuation is the locale's charset, and a slash brings in options.
  const bool named = std::ranges::any_of(charset, [](unsigned char c) { return std::isalnum(c); });
  if (!named || charset.find('/') != std::string::npos) return std::nullopt;
  iconv_t opened = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                    iconv_close);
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
