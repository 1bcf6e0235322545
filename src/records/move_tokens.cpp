#include "records/move_tokens.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "rules/notation.hpp"

namespace inarow::records {
namespace {

using TokenKind = MoveToken::Kind;

/// Removes a whole number from the front of `text`, which begins with a digit.
std::string_view take_digits(std::string_view& text) {
  const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

bool begins_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

std::optional<TokenKind> keyword_kind(std::string_view word) {
  static constexpr std::pair<std::string_view, TokenKind> kKeywords[] = {
      {"pass", TokenKind::kPass},  {"1-0", TokenKind::kResult}, {"0-1", TokenKind::kResult},
      {"1/2", TokenKind::kResult}, {"*", TokenKind::kResult},   {"1/2-1/2", TokenKind::kResult},
      {"½-½", TokenKind::kResult},
  };
  const std::string lower = ascii_lower(word);
  for (const auto& [keyword, kind] : kKeywords) {
    if (lower == keyword) return kind;
  }
  return std::nullopt;
}

std::optional<Side> colour_named(std::string_view word) {
  static constexpr std::string_view kBlack[] = {"b", "black", "x", "黑", "黑方", "黑棋", "黒"};
  static constexpr std::string_view kWhite[] = {"w", "white", "o", "白", "白方", "白棋"};
  const std::string lower = ascii_lower(word);
  if (std::ranges::count(kBlack, lower) > 0) return Side::kBlack;
  if (std::ranges::count(kWhite, lower) > 0) return Side::kWhite;
  return std::nullopt;
}

/// Appends the parts of a word such as `h8i9`, `h8-i9`, `12` or `黑3j10!`, or else returns false.
bool append_move_run(std::vector<MoveToken>& tokens, std::string_view word) {
  for (const std::string_view colour : {"黑", "白"}) {
    if (!word.starts_with(colour)) continue;
    tokens.push_back({TokenKind::kColour, word.substr(0, colour.size()), colour_named(colour)});
    word.remove_prefix(colour.size());
  }
  if (begins_with_digit(word)) tokens.push_back({TokenKind::kMoveNumber, take_digits(word)});
  while (!word.empty()) {
    const auto start = word;
    if (const auto move = take_move_name({}, word)) {
      const auto name = start.substr(0, start.size() - word.size());
      if (name.size() > 3) return false;
      tokens.push_back({*move == kPass ? TokenKind::kPass : TokenKind::kPoint, name});
    } else if (std::string_view("-_/!?").find(word[0]) != std::string_view::npos) {
      word.remove_prefix(1);
    } else {
      return false;
    }
  }
  return true;
}

std::vector<MoveToken> tokenize_words(std::string_view line) {
  std::vector<MoveToken> tokens;
  for (const auto word : split(line, " \t,;.:()[]|>\"'")) {
    if (const auto side = colour_named(word)) {
      const bool has_colon = line.substr(word.end() - line.begin()).starts_with(':');
      const bool is_choice = !has_colon && word.size() == std::string_view("black").size();
      tokens.push_back({TokenKind::kColour, word, is_choice ? std::nullopt : side});
      continue;
    }
    const auto count = tokens.size();
    if (append_move_run(tokens, word)) continue;
    tokens.resize(count);
    tokens.push_back({keyword_kind(word).value_or(TokenKind::kWord), word});
  }
  return tokens;
}

}  // namespace

std::vector<MoveToken> tokenize_moves(std::string_view line) {
  if (const auto colon = line.find(':'); colon != std::string_view::npos) {
    const auto label = tokenize_words(line.substr(0, colon));
    auto after = tokenize_words(line.substr(colon + 1));
    const auto has = [](const std::vector<MoveToken>& tokens, TokenKind kind) {
      return std::ranges::find(tokens, kind, &MoveToken::kind) != tokens.end();
    };
    // One point after a label, as in "Opening: D4", is more likely a title than a game.
    if (has(label, TokenKind::kWord) && !has(label, TokenKind::kPoint) &&
        std::ranges::count_if(after, &MoveToken::is_move) > 1) {
      return after;
    }
  }
  return tokenize_words(line);
}

bool is_damaged_run(std::string_view word) {
  std::vector<MoveToken> tokens;
  return !append_move_run(tokens, word) && std::ranges::count_if(tokens, &MoveToken::is_point) > 1;
}

std::vector<std::vector<MoveToken>> take_stone_lists(std::string_view& line) {
  std::vector<std::vector<MoveToken>> lists;
  while (line.ends_with('}')) {
    const auto open = line.rfind('{');
    if (open == line.npos) break;
    auto list = tokenize_words(line.substr(open + 1, line.size() - open - 2));
    if (!std::ranges::all_of(list, &MoveToken::is_point)) break;
    lists.push_back(std::move(list));
    line = trim(line.substr(0, open));
  }
  std::ranges::reverse(lists);
  return lists;
}

Result<std::string, std::string> name_number_pairs(std::string_view quoted, const RuleSet& rules) {
  // A spreadsheet may quote every number.
  std::string unquoted(quoted);
  std::erase(unquoted, '"');
  const std::string_view line = unquoted;
  // Commas join a pair; on a line of nothing but numbers, with no comma, anything does.
  const bool loose = line.find_first_not_of("0123456789; \t") == line.npos;
  const bool only_numbers = line.find_first_not_of("0123456789,;-()[] \t") == line.npos;
  std::string named;
  for (auto rest = line; !rest.empty();) {
    if (!begins_with_digit(rest)) {
      named += rest[0];
      rest.remove_prefix(1);
      continue;
    }
    const auto start = rest;
    const auto x = take_digits(rest);
    auto after = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
    const bool joined = after.starts_with(loose ? ';' : ',');
    after = trim(after.substr(joined ? 1 : 0));
    const bool negative =
        named.ends_with('-') && (named.size() == 1 || named[named.size() - 2] != '/');
    if ((joined || loose) && begins_with_digit(after)) {
      const Point point{parse_number<int>(x).value_or(-1),
                        parse_number<int>(take_digits(after)).value_or(-1)};
      if (negative || !rules.contains(point)) {
        return failure((negative ? "-" : "") + std::string(start.begin(), after.begin()));
      }
      // The slash separates moves, and marks a dash after it as no minus sign.
      named += " " + move_name(rules, point) + "/";
      rest = after;
    } else if (only_numbers && (joined || loose || named.ends_with(','))) {
      return failure(std::string(line));
    } else {
      named += x;
    }
  }
  return named;
}

}  // namespace inarow::records
