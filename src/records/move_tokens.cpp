#include "records/move_tokens.hpp"

#include <algorithm>
#include <optional>

#include "base/strings.hpp"
#include "rules/notation.hpp"

namespace inarow::records {
namespace {

using TokenKind = MoveToken::Kind;

std::optional<TokenKind> keyword_kind(std::string_view word) {
  static constexpr std::pair<std::string_view, TokenKind> kKeywords[] = {
      {"pass", TokenKind::kPass},  {"black", TokenKind::kColour},   {"white", TokenKind::kColour},
      {"1-0", TokenKind::kResult}, {"0-1", TokenKind::kResult},     {"1/2", TokenKind::kResult},
      {"*", TokenKind::kResult},   {"1/2-1/2", TokenKind::kResult}, {"½-½", TokenKind::kResult},
  };
  const std::string lower = ascii_lower(word);
  for (const auto& [keyword, kind] : kKeywords) {
    if (lower == keyword) return kind;
  }
  return std::nullopt;
}

/// Appends the parts of a word such as `h8i9`, `h8-i9`, `12` or `黑3j10!`, or else returns false.
bool append_move_run(std::vector<MoveToken>& tokens, std::string_view word) {
  for (const std::string_view colour : {"黑", "白"}) {
    if (word.starts_with(colour)) word.remove_prefix(colour.size());
  }
  const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
  if (digits > 0) tokens.push_back({TokenKind::kMoveNumber, word.substr(0, digits)});
  word.remove_prefix(digits);
  while (!word.empty()) {
    const auto start = word;
    if (const auto move = take_move_name({}, word)) {
      const auto name = start.substr(0, start.size() - word.size());
      if (name.size() > 3) return false;
      tokens.push_back({*move == kPass ? TokenKind::kPass : TokenKind::kPoint, name});
    } else if (std::string_view("-/!?").find(word[0]) != std::string_view::npos) {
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
    const auto count = tokens.size();
    if (append_move_run(tokens, word)) continue;
    tokens.resize(count);
    tokens.push_back({keyword_kind(word).value_or(TokenKind::kWord), word});
  }
  return tokens;
}

}  // namespace

std::vector<MoveToken> tokenize_moves(std::string_view line) {
  constexpr std::string_view kLinkStart = "?g=gm+";
  if (const auto link = line.find(kLinkStart); link != std::string_view::npos) {
    line.remove_prefix(link + kLinkStart.size());
    return tokenize_words(line.substr(0, line.find('#')));
  }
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

}  // namespace inarow::records
