#include "records/links.hpp"

#include <algorithm>
#include <charconv>

#include "base/strings.hpp"
#include "records/replay.hpp"

namespace inarow::records {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = text[i] == '+' ? ' ' : text[i];
    if (byte == '%' && i + 2 < text.size()) {
      const char* digits = text.data() + i + 1;
      unsigned char escaped = 0;
      if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
        byte = escaped;
        i += 2;
      }
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

/// A damaged move further on does not matter here: reading the moves will name it.
bool begins_with_move(std::string_view text, std::size_t count) {
  for (; count > 0; --count) {
    text.remove_prefix(std::min(text.find_first_not_of(" ,;_"), text.size()));
    if (!take_move_name({}, text)) return false;
  }
  return true;
}

/// A game's name brings its board and line length, unless other fields say otherwise.
bool read_link_game(StatedRules& stated, const std::string& name) {
  const auto game = game_named(ascii_lower(name));
  stated.rule = game ? game->rule() : rule_mentioned(name);
  if (game && !stated.size) stated.size = {game->width(), game->height()};
  if (game && game->is_tictactoe() && !stated.k) stated.k = game->k();
  return stated.rule.has_value();
}

/// False if the value makes no sense for the name.
bool read_link_field(Link& link, std::string_view name, const std::string& value) {
  constexpr std::array<std::string_view, 6> kMoveFields{"moves", "move", "m",
                                                        "mv",    "pos",  "position"};
  constexpr std::string_view kPlayOkGomoku = "gm ";
  const bool is_number = parse_number<long long>(value).has_value();
  if (name == "size") return (link.stated.size = parse_board_size(value)).has_value();
  if (name == "k") return (link.stated.k = parse_number<int>(value)).has_value();
  // A number after `game` is a game's id, and after `move` the move that is shown.
  if (name == "rule" || (name == "game" && !is_number)) return read_link_game(link.stated, value);
  if (name == "g" && value.starts_with(kPlayOkGomoku)) {
    link.moves = value.substr(kPlayOkGomoku.size());
  } else if (name == "moves" || (std::ranges::count(kMoveFields, name) > 0 && !is_number)) {
    link.moves = value;
    link.names_moves = name == "moves";
  }
  return true;
}

Link read_link(std::string_view address) {
  Link link;
  // The end of a sentence is no part of an address.
  address = address.substr(0, address.find_last_not_of(".,;!") + 1);
  const auto path_end = std::min(address.find_first_of("?#"), address.size());
  for (auto part : split(address.substr(path_end), "?#&/")) {
    if (part.starts_with("amp;")) part.remove_prefix(4);  // copied from a page's source
    const std::string field = percent_decoded(part);
    if (const auto equals = field.find('='); equals != field.npos) {
      const bool sound =
          read_link_field(link, ascii_lower(field.substr(0, equals)), field.substr(equals + 1));
      if (!sound && link.bad_field.empty()) link.bad_field = field;
    } else if (link.moves.empty() && (path_end == 0 || begins_with_move(field, 1))) {
      link.moves = field;
    }
  }
  // In a path, a page's id may look like moves, so it must at least begin as games do.
  const auto path = address.substr(0, path_end);
  const std::string page = ascii_lower(percent_decoded(path.substr(path.rfind('/') + 1)));
  if (link.moves.empty() && page.starts_with("h8") && begins_with_move(page, 3)) link.moves = page;
  return link;
}

}  // namespace

bool is_link(std::string_view word) {
  if (word.find("://") != word.npos || word.starts_with("www.")) return true;
  if (word.find(".html#") != word.npos) return true;
  const auto slash = word.find('/');
  if (slash == word.npos || word.find_first_of("?#", slash) == word.npos) return false;
  // A host has a port or ends in letters, which `1.h8/i9?` does not.
  const auto host = word.substr(0, slash);
  const auto last = host.find_last_of(".:");
  if (last == host.npos) return false;
  const auto ending = ascii_lower(host.substr(last + 1));
  if (host[last] == ':') return parse_number<int>(ending).has_value();
  return ending.size() > 1 &&
         std::ranges::all_of(ending, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

std::optional<Link> find_link(std::string_view line) {
  if (line.find_first_of("/#") == line.npos && line.find("www.") == line.npos) return std::nullopt;
  for (const auto word : split(line, " \t<>\"'()[]")) {
    if (is_link(word)) return read_link(word);
  }
  return std::nullopt;
}

std::optional<Link> read_bare_fragment(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('#') || text.find_first_of(" \t\r\n") != text.npos) return std::nullopt;
  return read_link(text);
}

std::string link_fragment(const RuleSet& rules, std::span<const Move> moves) {
  const std::string names = move_names(rules, moves, "");
  if (rules == RuleSet() && !moves.empty()) return "#" + names;
  std::string fragment = "#moves=" + names + "&game=" + std::string(game_name(rules));
  const RuleSet usual = rules.is_tictactoe() ? rules : RuleSet::usual(rules.rule());
  if (rules.width() != usual.width() || rules.height() != usual.height()) {
    fragment += "&size=" + std::to_string(rules.width());
    if (rules.height() != rules.width()) fragment += "x" + std::to_string(rules.height());
  }
  if (rules.k() != usual.k()) fragment += "&k=" + std::to_string(rules.k());
  return fragment;
}

std::optional<std::string> link_fragment(const Position& position) {
  const auto moves = moves_from_empty_board(position);
  return moves ? std::optional(link_fragment(position.rules(), *moves)) : std::nullopt;
}

}  // namespace inarow::records
