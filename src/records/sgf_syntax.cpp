#include "records/sgf_syntax.hpp"

#include <algorithm>

namespace inarow::records {
namespace {

bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

std::string_view take_key_letters(std::string_view& text) {
  const auto end = std::ranges::find_if_not(text, [](char byte) {
    return is_capital(byte) || is_small_letter(byte) || (byte >= '0' && byte <= '9');
  });
  const std::string_view letters(text.begin(), end);
  text.remove_prefix(letters.size());
  return letters;
}

}  // namespace

std::size_t find_sgf_game(std::string_view text) {
  for (auto open = text.find('('); open != text.npos; open = text.find('(', open + 1)) {
    auto rest = text.substr(open + 1);
    skip_sgf_space(rest);
    if (rest.starts_with(';')) return open;
  }
  return std::string_view::npos;
}

bool is_sgf_root(std::string_view text) {
  const auto node = text.substr(0, text.find(';'));
  return node.find("GM[") != node.npos || node.find("FF[") != node.npos ||
         node.find("SZ[") != node.npos;
}

std::size_t find_sgf_root(std::string_view text) {
  for (std::size_t from = 0;;) {
    const auto start = find_sgf_game(text.substr(from));
    if (start == text.npos) return start;
    const auto node = text.find(';', from + start) + 1;
    if (is_sgf_root(text.substr(node))) return from + start;
    from = node;
  }
}

bool looks_like_sgf(std::string_view text) { return find_sgf_game(text) != std::string_view::npos; }

bool continues_as_sgf(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("(); \t\r\n"), text.size()));
  if (text.empty()) return true;
  const auto letters = take_key_letters(text);
  return text.starts_with('[') && std::ranges::none_of(letters, is_small_letter);
}

void skip_sgf_space(std::string_view& text) {
  while (!text.empty()) {
    if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r')) {
      text.remove_prefix(1);
    } else if (text.starts_with("\u00A0")) {  // web pages indent with these two
      text.remove_prefix(2);
    } else if (text.starts_with("\u3000")) {
      text.remove_prefix(3);
    } else {
      return;
    }
  }
}

std::string take_sgf_key(std::string_view& text) {
  std::string key(take_key_letters(text));
  if (std::ranges::any_of(key, is_capital)) {
    // Before version 4, small letters were padding: AddBlack is AB.
    std::erase_if(key, is_small_letter);
  } else {
    for (char& letter : key) letter -= is_small_letter(letter) ? 'a' - 'A' : 0;
  }
  return key;
}

std::optional<std::string> take_sgf_value(std::string_view& text) {
  std::string value;
  std::size_t open_brackets = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '\\' && i + 1 < text.size()) {
      ++i;
      if (text.substr(i).starts_with("\r\n")) ++i;
      if (text[i] == '\n' || text[i] == '\r') continue;  // a soft line break
      if (text[i] == ']' && open_brackets > 0) --open_brackets;
    } else if (text[i] == '[') {
      ++open_brackets;
    } else if (text[i] == ']') {
      // Some programs leave the brackets in "see [1]" unescaped.
      if (open_brackets == 0 || continues_as_sgf(text.substr(i + 1))) {
        text.remove_prefix(i + 1);
        return value;
      }
      --open_brackets;
    }
    value += text[i];
  }
  return std::nullopt;
}

}  // namespace inarow::records
