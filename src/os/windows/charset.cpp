#include "os/charset.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/windows/win32.hpp"

namespace inarow::os {
namespace {

constexpr UINT kUtf16Little = 1200;
constexpr UINT kUtf16Big = 1201;
constexpr UINT kGbk = 936;
constexpr UINT kGb2312 = 20936;
constexpr UINT kGb18030 = 54936;

std::optional<UINT> code_page_named(std::string_view charset) {
  std::string name = ascii_lower(charset);
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
  static constexpr std::pair<std::string_view, UINT> kNamed[] = {
      {"utf8", CP_UTF8},       {"utf16le", kUtf16Little},
      {"utf16", kUtf16Little}, {"utf16be", kUtf16Big},
      {"gbk", kGbk},           {"gb18030", kGb18030},
      {"gb2312", kGb2312},     {"euccn", kGb2312},
      {"big5", 950},           {"shiftjis", 932},
      {"sjis", 932},           {"eucjp", 20932},
      {"euckr", 949},          {"uhc", 949},
      {"koi8r", 20866},        {"koi8u", 21866},
      {"latin1", 28591},       {"latin2", 28592},
      {"macintosh", 10000},    {"maccyrillic", 10007},
      {"ascii", 20127},        {"usascii", 20127},
      {"tis620", 874}};
  static constexpr std::pair<std::string_view, UINT> kNumbered[] = {
      {"cp", 0}, {"windows", 0}, {"ibm", 0}, {"iso8859", 28590}};
  for (const auto& [known, page] : kNamed) {
    if (name == known) return page;
  }
  for (const auto& [prefix, first] : kNumbered) {
    if (!name.starts_with(prefix)) continue;
    const auto number = parse_number<WORD>(name.substr(prefix.size()));
    // The lowest numbers stand for whichever page the system uses.
    if (number && first + *number > CP_THREAD_ACP) return first + *number;
  }
  return std::nullopt;
}

void add_fault(Converted& converted) {
  ++converted.faults;
  append_utf8(converted.text, kReplacementCharacter);
}

Converted from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    return static_cast<unsigned char>(bytes[i + (big_endian ? 0 : 1)]) << 8 |
           static_cast<unsigned char>(bytes[i + (big_endian ? 1 : 0)]);
  };
  Converted converted;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = unit_at(i);
    if (IS_HIGH_SURROGATE(unit) && i + 3 < bytes.size() && IS_LOW_SURROGATE(unit_at(i + 2))) {
      i += 2;
      append_utf8(converted.text, 0x10000 + ((unit & 0x3FF) << 10 | (unit_at(i) & 0x3FF)));
    } else if (IS_HIGH_SURROGATE(unit) || IS_LOW_SURROGATE(unit)) {
      add_fault(converted);
    } else {
      append_utf8(converted.text, unit);
    }
  }
  if (bytes.size() % 2 != 0) add_fault(converted);
  return converted;
}

bool begins_as_gb2312(std::string_view bytes) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
  return byte(0) < 0x80 || (bytes.size() > 1 && byte(0) >= 0xA1 && byte(1) >= 0xA1);
}

/// Moves the first character of `bytes` to `text`. False if they begin with none.
bool convert_character(UINT page, std::string_view& bytes, std::string& text) {
  constexpr std::size_t kLongestCharacter = 4;
  std::array<wchar_t, kLongestCharacter> wide{};
  for (std::size_t length = 1; length <= std::min(kLongestCharacter, bytes.size()); ++length) {
    const int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                          static_cast<int>(length), wide.data(), 2);
    if (count == 0) continue;
    // Windows gives private characters for the gaps in a code page, where iconv sees a fault.
    const bool is_gap =
        page != CP_UTF8 && page != kGb18030 && wide[0] >= 0xE000 && wide[0] < 0xF900;
    if (is_gap) return false;
    text += narrow({wide.data(), static_cast<std::size_t>(count)});
    bytes.remove_prefix(length);
    return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> convert_from_utf8(std::string_view text, const std::string& charset) {
  auto page = code_page_named(charset);
  if (page == kGb2312 || (page == kGb18030 && !IsValidCodePage(kGb18030))) page = kGbk;
  if (!page || !IsValidCodePage(*page)) return std::nullopt;
  const std::wstring wide = widen(text);
  std::string bytes(4 * wide.size(), '\0');
  bytes.resize(WideCharToMultiByte(*page, 0, wide.data(), static_cast<int>(wide.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  // Windows puts a like character, or a question mark, for one that the page lacks.
  const auto back = convert_to_utf8(bytes, charset);
  return back && back->text == text ? std::optional(bytes) : std::nullopt;
}

std::optional<Converted> convert_to_utf8(std::string_view bytes, const std::string& charset) {
  auto page = code_page_named(charset);
  if (!page) return std::nullopt;
  if (page == kUtf16Little || page == kUtf16Big) return from_utf16(bytes, page == kUtf16Big);
  // Wine has only GBK, which holds GB2312 and is the two-byte part of GB18030.
  const bool only_gb2312 = page == kGb2312;
  if (only_gb2312 || (page == kGb18030 && !IsValidCodePage(kGb18030))) page = kGbk;
  if (!IsValidCodePage(*page)) return std::nullopt;

  // A character at a time, since Windows does not say where or how often a text is at fault.
  Converted converted;
  converted.text.reserve(bytes.size());
  while (!bytes.empty()) {
    const bool may_fit = !only_gb2312 || begins_as_gb2312(bytes);
    if (may_fit && convert_character(*page, bytes, converted.text)) continue;
    add_fault(converted);
    bytes.remove_prefix(1);
  }
  return converted;
}

}  // namespace inarow::os
