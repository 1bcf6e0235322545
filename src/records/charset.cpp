#include "records/charset.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/charset.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr const char* kChineseCharset = "GB18030";
constexpr const char* kWesternCharset = "CP1252";

bool is_high_byte(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// UTF-8, perhaps damaged. Other charsets form far fewer valid characters than stray bytes.
bool is_mostly_utf8(std::string_view bytes) {
  std::size_t valid = 0;
  std::size_t stray = 0;
  while (!bytes.empty()) {
    if (!is_high_byte(bytes[0])) {
      bytes.remove_prefix(1);
      continue;
    }
    const auto before = bytes.size();
    take_character(bytes);
    ++(before - bytes.size() > 1 ? valid : stray);
  }
  return valid >= 2 * stray;
}

/// Western text has lone high bytes inside ASCII words. Chinese has them in pairs, and so has
/// Russian, but nearly all from the top of the range.
const char* guess_charset(std::string_view bytes, const char* when_unsure) {
  const auto at = [&](std::size_t i) {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  const auto is_letter = [&](std::size_t i) {
    return (at(i) | 0x20) >= 'a' && (at(i) | 0x20) <= 'z';
  };
  std::size_t western = 0;
  std::size_t pairs = 0;
  std::size_t russian = 0;
  std::size_t pair_end = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (at(i) < 0x80) continue;
    const bool in_word =
        (i > pair_end && is_letter(i - 1)) || (is_letter(i + 1) && is_letter(i + 2));
    const bool four_bytes = at(i + 1) >= '0' && at(i + 1) <= '9' && at(i + 2) >= 0x80;
    if (at(i + 1) >= 0x80 || four_bytes) {
      ++pairs;
      if (at(i) >= 0xE0 && at(i + 1) >= 0xE0) ++russian;
    } else if (in_word) {
      ++western;
      continue;
    }
    pair_end = ++i + 1;
  }
  if (western == pairs) return when_unsure;
  if (western > pairs) return kWesternCharset;
  return russian >= 3 && 2 * russian > pairs ? "CP1251" : kChineseCharset;
}

const char* utf16_charset(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // With no mark, ASCII still shows as zeros in every other byte.
  const auto start = bytes.substr(0, 512);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  const std::size_t fewest = std::max<std::size_t>(1, start.size() / 8);
  if (zeros[1] > fewest + 4 * zeros[0]) return "UTF-16LE";
  if (zeros[0] > fewest + 4 * zeros[1]) return "UTF-16BE";
  return nullptr;
}

/// In two-byte charsets `]` can be the second half of a character, so a stray high byte would
/// swallow the bracket after it, and the next move. A zero byte between them prevents that.
std::string guard_closing_brackets(std::string_view sgf) {
  std::string guarded;
  guarded.reserve(sgf.size());
  for (std::size_t i = 0; i < sgf.size(); ++i) {
    if (sgf[i] == ']' && i > 0 && is_high_byte(sgf[i - 1]) && continues_as_sgf(sgf.substr(i + 1))) {
      guarded += '\0';
    }
    guarded += sgf[i];
  }
  return guarded;
}

std::string_view declared_charset(std::string_view sgf) {
  const auto start = sgf.find("CA[");
  if (start == std::string_view::npos) return {};
  const auto rest = sgf.substr(start + 3, 40);
  return trim(rest.substr(0, rest.find(']')));
}

}  // namespace

Result<std::string, Problem> decode_text(std::string_view bytes, const std::string& chosen,
                                         std::string_view declared) {
  const auto convert = [&](const std::string& charset) -> Result<std::string, Problem> {
    auto converted = os::convert_to_utf8(bytes, charset);
    if (converted) return std::move(converted->text);
    return failure(Problem{.cause = Cause::kUnknownCharset, .excerpt = excerpt_of(charset)});
  };
  if (!chosen.empty()) return convert(chosen);
  if (is_mostly_utf8(bytes)) return std::string(bytes);

  // Editors write SGF's default, Latin-1, over any bytes, and "GB2312" over its supersets.
  const std::string name = ascii_lower(declared);
  const bool says_western = name == "iso-8859-1" || name == "latin1" || name.ends_with("1252");
  if (!says_western && !name.starts_with("utf")) {
    auto converted = os::convert_to_utf8(bytes, name.starts_with("gb") ? kChineseCharset : name);
    if (converted && converted->faults == 0 && looks_like_sgf(converted->text)) {
      return std::move(converted->text);
    }
  }
  const auto guessed = guess_charset(bytes, says_western ? kWesternCharset : kChineseCharset);
  auto text = convert(guessed);
  // A system without that charset still gets the moves.
  if (!text) return std::string(bytes);
  return text;
}

Result<std::string, Problem> decode_file(std::string_view bytes, const std::string& chosen) {
  Result<std::string, Problem> text;
  if (const char* wide = utf16_charset(bytes); wide != nullptr && chosen.empty()) {
    text = decode_text(bytes, wide);
  } else if (chosen.empty() && bytes.find('\0') < find_sgf_game(bytes)) {
    return failure(Problem{Cause::kNoGame});  // not text at all
  } else if (chosen.empty() && (bytes.starts_with(kUtf8Mark) || is_mostly_utf8(bytes))) {
    text = std::string(bytes);
  } else if (looks_like_sgf(bytes)) {
    text = decode_text(guard_closing_brackets(bytes), chosen, declared_charset(bytes));
    if (text) std::erase(*text, '\0');
  } else {
    text = decode_text(bytes, chosen);
  }
  if (text && text->starts_with(kUtf8Mark)) text->erase(0, kUtf8Mark.size());
  // DOS editors end a file with Ctrl+Z.
  if (text && text->ends_with('\x1A')) text->pop_back();
  return text;
}

}  // namespace inarow::records
