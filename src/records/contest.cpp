#include "records/contest.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "records/collector.hpp"
#include "records/limits.hpp"
#include "records/lines.hpp"

namespace inarow::records {
namespace {

/// Where the next game's opening brace is, or npos.
std::size_t find_contest_game(std::string_view text, std::size_t from = 0) {
  for (auto open = text.find('{', from); open != text.npos; open = text.find('{', open + 1)) {
    const auto next = std::min(text.find_first_not_of(" \t\r\n", open + 1), text.size());
    if (ascii_lower(text.substr(next, 4)) == "[c5]") return open;
  }
  return std::string_view::npos;
}

std::string_view contest_result(std::string_view words) {
  const auto has = [&](std::string_view word) { return words.find(word) != words.npos; };
  if (has("先手胜") || has("黑胜") || has("黑方胜")) return "B+";
  if (has("后手胜") || has("白胜") || has("白方胜")) return "W+";
  return has("平") || has("和") ? "0" : words;
}

/// Removes the bracketed fields from the front of `rest`.
Record take_contest_headers(std::string_view& rest) {
  static constexpr std::string_view kFields[] = {"",           key::kBlackName, key::kWhiteName,
                                                 key::kResult, key::kDate,      key::kEvent};
  Record record;
  for (std::size_t field = 0; (rest = trim(rest)).starts_with('['); ++field) {
    const auto close = rest.find(']');
    if (close == rest.npos) break;
    const auto value = trim(rest.substr(1, close - 1));
    rest.remove_prefix(close + 1);
    if (field == 0 || field >= std::size(kFields) || value.empty()) continue;
    record.set_header(kFields[field],
                      kFields[field] == key::kResult ? contest_result(value) : value);
  }
  return record;
}

/// `B(H,8)`, which a mark such as `MARK[1]` may follow.
std::optional<Turn> parse_contest_turn(std::string_view item) {
  std::string text = ascii_lower(item);
  std::erase_if(text, [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); });
  if (const auto mark = text.find("mark[");
      mark != text.npos && text.find(']') + 1 == text.size()) {
    text.resize(mark);
  }
  const bool framed = (text.starts_with("b(") || text.starts_with("w(")) && text.ends_with(')');
  if (!framed || text.find(',') != 3) return std::nullopt;
  const std::string point = text[2] + text.substr(4, text.size() - 5);
  std::string_view name = point;
  const auto move = take_move_name({}, name);
  if (!move || !name.empty()) return std::nullopt;
  return Turn{text[0] == 'b' ? Side::kBlack : Side::kWhite, *move};
}

/// `game` runs from after the opening brace to the next game.
Result<Record, Problem> parse_contest_game(std::string_view game) {
  Record record = take_contest_headers(game);
  const std::string folded = fold_full_width(game);
  const auto close = folded.find('}');
  const auto items = std::string_view(folded).substr(0, close);
  NodeId node = kRoot;
  for (std::size_t start = 0; start < items.size();) {
    const auto end = std::min(items.find(';', start), items.size());
    const auto item = trim(items.substr(start, end - start));
    start = end + 1;
    if (item.empty()) continue;
    const auto turn = parse_contest_turn(item);
    if (!turn) {
      return failure(Problem{
          .cause = Cause::kNotAMove, .move = record.node_count(), .excerpt = excerpt_of(item)});
    }
    node = record.add_node(node, turn);
    if (record.item_count() > kMaxItems) return failure(Problem{Cause::kTooManyItems});
  }
  if (close != folded.npos) return record;
  return failure(Problem{.cause = Cause::kCutShort, .move = record.node_count() - 1});
}

}  // namespace

bool looks_like_contest(std::string_view text) {
  return find_contest_game(text) != text.npos ||
         find_contest_game(fold_full_width(text)) != text.npos;
}

Result<Collection, Problem> read_contest(std::string_view text, const RuleChoice& choice) {
  // Names keep their own punctuation, unless the brackets around them are full-width too.
  const std::string folded = find_contest_game(text) == text.npos ? fold_full_width(text) : "";
  if (!folded.empty()) text = folded;
  Collector collector(choice);
  LineNumbers line_numbers(text);
  for (auto start = find_contest_game(text); start != text.npos;) {
    const auto next = find_contest_game(text, start + 1);
    auto game = parse_contest_game(text.substr(start + 1, next - start - 1));
    if (!game) game.error().line = line_numbers.at(start);
    const StatedRules stated{.rule = game ? rule_shown_by(*game) : std::nullopt,
                             .size = BoardSize{15, 15}};
    const auto added = game ? collector.add(std::move(*game), stated)
                            : collector.add_unreadable(std::move(game.error()));
    if (!added) return failure(added.error());
    start = next;
  }
  return collector.finish();
}

}  // namespace inarow::records
