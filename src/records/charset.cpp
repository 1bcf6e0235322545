#include "records/charset.hpp"

#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/charset.hpp"
#include "records/rif.hpp"
#include "records/sgf_syntax.hpp"

namespace inarow::records {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr const char* kChineseCharset = "GB18030";
constexpr const char* kWesternCharset = "WINDOWS-1252";

/// uchardet gives no confidence, so the amount of text stands in for one. On random passages of
/// Chinese, Japanese, Korean and Russian it is right 95 times in 100 or more from this many bytes
/// outside ASCII. At half as many it misses half of those in GBK.
constexpr std::ptrdiff_t kEnoughToDetect = 24;

/// The code pages that uchardet tells apart well. The Latin ones look alike to it, and it falls
/// back on Greek, Arabic and the like when a sample is too short.
constexpr std::array<std::string_view, 6> kDistinctCharsets{
    kChineseCharset, "CP950", "CP932", "EUC-JP", "CP949", "WINDOWS-1251"};

bool is_high_byte(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// UTF-8, perhaps damaged, which uchardet would rule out at the first stray byte. Other charsets
/// form valid characters only by chance, far less often than two for each stray byte.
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

/// Files that go by a standard's name hold Windows' superset of it. Besides, iconv's Shift-JIS
/// turns the backslash, which SGF needs, into a yen sign.
std::string as_windows_writes(std::string_view charset) {
  static constexpr std::pair<std::string_view, std::string_view> kSupersets[] = {
      {"gb2312", kChineseCharset},
      {"gbk", kChineseCharset},
      {"big5", "CP950"},
      {"shift_jis", "CP932"},
      {"shift-jis", "CP932"},
      {"sjis", "CP932"},
      {"euc-kr", "CP949"},
      {"uhc", "CP949"},
      {"iso-8859-1", kWesternCharset},
      {"latin1", kWesternCharset},
      {"cp1252", kWesternCharset},
      {"windows-1252", kWesternCharset},
  };
  const std::string name = ascii_lower(charset);
  // The bytes are known by now not to be Unicode, whatever is claimed.
  if (name.starts_with("utf")) return {};
  for (const auto& [standard, superset] : kSupersets) {
    if (name == standard) return std::string(superset);
  }
  return std::string(charset);
}

/// Empty if uchardet has no answer.
std::string detect_charset(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  if (uchardet_handle_data(detector.get(), bytes.data(), bytes.size()) != 0) return {};
  uchardet_data_end(detector.get());
  return as_windows_writes(uchardet_get_charset(detector.get()));
}

/// A reading of the bytes, and the charset that gave it.
struct CharsetReading {
  std::string charset;
  std::optional<os::Converted> converted;

  CharsetReading(std::string_view bytes, std::string name)
      : charset(std::move(name)), converted(os::convert_to_utf8(bytes, charset)) {
    // A name such as UCS-2 or EBCDIC fits any bytes, but would destroy the moves.
    const auto ascii = os::convert_to_utf8("(;B[]<", charset);
    if (!ascii || ascii->text != "(;B[]<") converted.reset();
  }

  [[nodiscard]] bool fits() const { return converted && converted->faults == 0; }
  Decoded sure() { return {std::move(converted->text)}; }
  Decoded unsure() {
    return {std::move(converted->text),
            Problem{.cause = Cause::kUnsureCharset, .excerpt = excerpt_of(charset)}};
  }
};

Decoded decode_code_page(std::string_view bytes, std::string_view declaration) {
  CharsetReading detected(bytes, detect_charset(bytes));
  CharsetReading declared(bytes, as_windows_writes(declaration));
  const bool distinct =
      detected.fits() && std::ranges::count(kDistinctCharsets, detected.charset) > 0;
  // Editors write SGF's default, Latin-1, over any bytes, so that alone says nothing.
  const bool believable = declared.fits() && declared.charset != kWesternCharset;
  if (distinct && std::ranges::count_if(bytes, is_high_byte) >= kEnoughToDetect) {
    const bool disputed = believable && declared.converted->text != detected.converted->text;
    return disputed ? detected.unsure() : detected.sure();
  }
  const bool agreed =
      declared.fits() && detected.fits() && declared.converted->text == detected.converted->text;
  if (believable || agreed) return declared.sure();
  if (distinct) return detected.unsure();
  // A name or a label is too short to detect. Most records with no declaration are Chinese, so the
  // default is GB2312, which is strict enough that other text seldom fits it.
  if (CharsetReading usual(bytes, "GB2312"); usual.fits()) return usual.unsure();
  if (declared.converted) return declared.unsure();
  if (detected.fits()) return detected.unsure();
  if (CharsetReading usual(bytes, kChineseCharset); usual.converted) return usual.unsure();
  // A system without these charsets still gets the moves.
  return {std::string(bytes), Problem{.cause = Cause::kUnsureCharset, .excerpt = "UTF-8"}};
}

/// uchardet knows UTF-16 only by its mark. Without one, the ASCII of the moves shows as a zero in
/// every other byte: in at least a quarter of the characters at the start, which leaves room for
/// a Chinese title, and four times as often as on the other side, where zeros are rare.
const char* utf16_charset(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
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

/// The name after `opening`, as in `CA[Big5]` and `encoding="GBK"`.
std::string_view declared_charset(std::string_view text, std::string_view opening) {
  constexpr std::size_t kLongestName = 40;  // IANA's limit
  const auto start = text.find(opening);
  if (start == std::string_view::npos) return {};
  const auto names = split(text.substr(start + opening.size(), kLongestName), "\"' ");
  return names.empty() ? "" : names[0].substr(0, names[0].find(']'));
}

}  // namespace

Result<Decoded, Problem> decode_text(std::string_view bytes, const std::string& chosen,
                                     std::string_view declared) {
  if (chosen.empty()) {
    return is_mostly_utf8(bytes) ? Decoded{std::string(bytes)} : decode_code_page(bytes, declared);
  }
  // Shift-JIS by any of its names must keep the backslash.
  const bool is_shift_jis = as_windows_writes(chosen) == "CP932";
  auto converted = os::convert_to_utf8(bytes, is_shift_jis ? "CP932" : chosen);
  if (converted) return Decoded{std::move(converted->text)};
  return failure(Problem{.cause = Cause::kUnknownCharset, .excerpt = excerpt_of(chosen)});
}

Result<Decoded, Problem> decode_file(std::string_view bytes, const std::string& chosen) {
  Result<Decoded, Problem> decoded;
  if (const char* wide = utf16_charset(bytes); wide != nullptr && chosen.empty()) {
    decoded = decode_text(bytes, wide);
  } else if (looks_like_rif(bytes)) {
    decoded = decode_text(bytes, chosen, declared_charset(bytes, "encoding="));
  } else if (chosen.empty() && bytes.find('\0') < find_sgf_game(bytes)) {
    return failure(Problem{Cause::kNoGame});  // not text at all
  } else if (chosen.empty() && (bytes.starts_with(kUtf8Mark) || is_mostly_utf8(bytes))) {
    decoded = Decoded{std::string(bytes)};
  } else if (looks_like_sgf(bytes)) {
    decoded = decode_text(guard_closing_brackets(bytes), chosen, declared_charset(bytes, "CA["));
    if (decoded) std::erase(decoded->text, '\0');
  } else {
    decoded = decode_text(bytes, chosen);
  }
  if (!decoded) return decoded;
  std::string& text = decoded->text;
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  // DOS editors end a file with Ctrl+Z.
  if (text.ends_with('\x1A')) text.pop_back();
  return decoded;
}

}  // namespace inarow::records
