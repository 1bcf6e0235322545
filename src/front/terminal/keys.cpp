#include "front/terminal/keys.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::terminal {
namespace {

constexpr char kEscapeByte = '\x1b';
constexpr std::size_t kLongestSequence = 32;

/// What follows `Esc [` or `Esc O`.
constexpr std::pair<std::string_view, Key> kKeySequences[] = {
    {"A", kUp},      {"B", kDown},      {"C", kRight}, {"D", kLeft}, {"H", kHome},
    {"F", kEnd},     {"1~", kHome},     {"7~", kHome}, {"4~", kEnd}, {"8~", kEnd},
    {"5~", kPageUp}, {"6~", kPageDown}, {"M", kEnter}, {"P", '?'},   {"11~", '?'}};

/// Of the sequence at the front, which begins with Esc; empty if it is not all there yet.
std::optional<std::size_t> sequence_length(std::string_view bytes) {
  const auto if_there = [&](std::size_t length) {
    return length <= bytes.size() ? std::optional(length) : std::nullopt;
  };
  if (bytes.size() < 2) return std::nullopt;
  if (bytes[1] == kEscapeByte) return 1;
  if (bytes[1] != '[' && bytes[1] != 'O') return 2;           // Alt and a key
  if (bytes.substr(1).starts_with("[M")) return if_there(6);  // a mouse report of the old kind
  if (bytes.substr(1).starts_with("[[")) return if_there(4);  // a Linux console function key
  for (std::size_t i = 2; i < bytes.size(); ++i) {
    if (bytes[i] == kEscapeByte) return i;
    if (bytes[i] >= '@' || i == kLongestSequence) return i + 1;
  }
  return std::nullopt;
}

/// Only a press of the left button counts. Columns and rows are from 1.
Input mouse_input(int button, int column, int row) {
  return button == 0 ? Input{kClick, {column - 1, row - 1}} : Input{};
}

Input decode_sequence(std::string_view sequence) {
  if (sequence.size() == 1) return {kEscape};
  const auto body = sequence.substr(2);
  if (body.size() == 4 && body[0] == 'M') {
    const auto number = [&](int i) { return static_cast<unsigned char>(body[i]) - ' '; };
    return mouse_input(number(1), number(2), number(3));
  }
  if (body.starts_with('<') && body.ends_with('M')) {
    const auto parts = split(body, "<;M");
    const auto number = [&](int i) { return parse_number<short>(parts[i]).value_or(-1); };
    return parts.size() == 3 ? mouse_input(number(0), number(1), number(2)) : Input{};
  }
  for (const auto& [known, key] : kKeySequences) {
    if (body == known) return {key};
  }
  return {};
}

Input decode_byte(char byte) {
  if (byte == '\r' || byte == '\n') return {kEnter};
  if (byte == '\f') return {kRepaint};
  if (byte >= 'A' && byte <= 'Z') return {byte - 'A' + 'a'};
  return byte >= ' ' && byte <= '~' ? Input{byte} : Input{};
}

/// Of the character at the front; empty if it is not all there yet. Only the full-width forms of
/// ASCII, which an input method types, are taken as more than a byte.
std::optional<std::size_t> character_length(std::string_view bytes) {
  constexpr std::string_view kFullWidth = "？";
  if (bytes[0] != kFullWidth[0]) return 1;
  if (bytes.size() < kFullWidth.size()) return std::nullopt;
  return is_valid_utf8(bytes.substr(0, kFullWidth.size())) ? kFullWidth.size() : 1;
}

Point step_among(Key key, Key up, Key left, Key down, Key right) {
  return {(key == right) - (key == left), (key == down) - (key == up)};
}

}  // namespace

Point arrow_step(Key key) { return step_among(key, kUp, kLeft, kDown, kRight); }
Point letter_step(Key key) { return step_among(key, 'w', 'a', 's', 'd'); }

std::vector<Input> KeyDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  std::vector<Input> inputs;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const bool escaped = rest[0] == kEscapeByte;
    const auto length = escaped ? sequence_length(rest) : character_length(rest);
    if (!length) break;
    const std::string_view typed = rest.substr(0, *length);
    const Input input = escaped ? decode_sequence(typed) : decode_byte(fold_full_width(typed)[0]);
    const bool ends_return = std::exchange(after_return_, rest[0] == '\r') && rest[0] == '\n';
    if (input.key != 0 && !ends_return) inputs.push_back(input);
    rest.remove_prefix(*length);
  }
  pending_ = std::string(rest);
  return inputs;
}

std::vector<Input> KeyDecoder::give_up_waiting() {
  if (std::exchange(pending_, {}) == std::string{kEscapeByte}) return {{kEscape}};
  return {};
}

}  // namespace inarow::terminal
