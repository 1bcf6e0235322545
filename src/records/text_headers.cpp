#include "records/text_headers.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace inarow::records {
namespace {

std::string tag_name(std::string_view written) {
  std::string name = ascii_lower(written);
  std::erase_if(name, [](char byte) { return byte == ' ' || byte == '_'; });
  return name;
}

bool names_size(std::string_view name) {
  return name == "size" || name == "boardsize" || name == "board" || name == "棋盘";
}

bool names_rule(std::string_view name) {
  return name == "variant" || name == "rule" || name == "rules" || name == "ruleset" ||
         name == "规则";
}

/// `Size: 19` or `Size 19`. With no quotes to mark a tag, its value must make sense too.
std::optional<Property> parse_plain_tag(std::string_view text, std::string_view separators) {
  const auto end = text.find_first_of(separators);
  if (end == text.npos) return std::nullopt;
  const Property tag{trim(text.substr(0, end)), trim(text.substr(end + 1))};
  const std::string name = tag_name(tag.key);
  const bool is_tag = (names_size(name) && parse_board_size(tag.value)) ||
                      (names_rule(name) && rule_mentioned(tag.value));
  return is_tag ? std::optional(tag) : std::nullopt;
}

/// What stands between the brackets.
std::optional<Property> parse_bracketed_tag(std::string_view text) {
  const auto open = text.find_first_of("\"'");
  if (open == text.npos) return parse_plain_tag(text, ":= ");
  if (open < 2 || open + 1 == text.size() || text.back() != text[open]) return std::nullopt;
  const auto name = text.substr(0, std::min(open, text.find_first_of(":=")));
  return Property{trim(name), text.substr(open + 1, text.size() - open - 2)};
}

/// Empty unless the whole line is tags in brackets.
std::vector<Property> parse_bracketed_tags(std::string_view line) {
  std::vector<Property> tags;
  while (line.starts_with('[')) {
    // A quoted value may hold brackets, so a tag ends only at the end or before the next.
    auto close = line.find(']');
    const auto ends_tag = [&] {
      const auto next = line.find_first_not_of(" \t", close + 1);
      return next == line.npos || line[next] == '[';
    };
    while (close != line.npos && !ends_tag()) close = line.find(']', close + 1);
    const auto tag =
        close == line.npos ? std::nullopt : parse_bracketed_tag(trim(line.substr(1, close - 1)));
    if (!tag) return {};
    tags.push_back(*tag);
    line = trim(line.substr(close + 1));
  }
  return tags;
}

}  // namespace

std::vector<Property> parse_tags(const Lines& lines) {
  // A name keeps its own punctuation if the brackets around it need no folding.
  for (const auto line : {lines.text(), lines.folded()}) {
    if (auto tags = parse_bracketed_tags(line); !tags.empty()) return tags;
  }
  if (const auto tag = parse_plain_tag(lines.folded(), ":")) return {*tag};
  return {};
}

bool TextHeaders::add_tags(std::span<const Property> tags) {
  return std::ranges::all_of(tags, [&](const Property& tag) { return add_tag(tag); });
}

bool TextHeaders::add_tag(const Property& tag) {
  static constexpr Property kHeaders[] = {{"black", key::kBlackName},
                                          {"white", key::kWhiteName},
                                          {"event", key::kEvent},
                                          {"date", key::kDate},
                                          {"site", "PC"},
                                          {"opening", key::kOpeningName}};
  const std::string name = tag_name(tag.key);
  const auto header = std::ranges::find(kHeaders, name, &Property::key);
  if (header != std::end(kHeaders)) record.set_header(header->value, tag.value);
  if (names_rule(name)) rule_words = trim(tag.value);
  if (name == "game") game_words = tag.value;

  std::string size = names_size(name) ? fold_full_width(trim(tag.value)) : "";
  if (const auto times = size.find("×"); times != size.npos) size.replace(times, 2, "x");
  // "Board" is also the number of a table in a team match.
  if (name == "board" && size.find('x') == size.npos) return true;
  if (name == "gametype") {
    from_playok = true;
    if (const auto fields = split(tag.value, ","); fields.size() > 1) size = fields[1];
  }
  return size.empty() || (stated.size = parse_board_size(size));
}

void TextHeaders::add_title(std::string_view title) {
  if (record.header(key::kTitle).empty()) record.set_header(key::kTitle, title);
  if (mentions_renju_opening_rule(title)) game_words = title;
}

StatedRules TextHeaders::settle(Collector& collector) const {
  StatedRules settled = stated;
  // As a game's name "Gomoku" covers every rule, and the "Standard" variant of renju is renju.
  auto of_game = parse_number<int>(game_words) ? std::nullopt : rule_mentioned(game_words);
  if (of_game == Rule::kFreestyle) of_game.reset();
  auto named = rule_mentioned(rule_words);
  if (named == Rule::kStandard && of_game) named = of_game;
  if (!named && !rule_words.empty()) {
    named = rule_mentioned(game_words + " " + rule_words);
    if (named == Rule::kFreestyle) named.reset();
  }
  for (const auto rule : {named, of_game, rule_shown_by(record)}) {
    if (!settled.rule) settled.rule = rule;
  }
  if (!settled.rule) collector.warn_of_unknown_rule(rule_words);
  return settled;
}

}  // namespace inarow::records
