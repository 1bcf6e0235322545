#include "records/record.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/utf8.hpp"

namespace inarow::records {
namespace {

/// Text that is safe wherever it is shown or written, with every kind of line end as a line feed.
std::string as_plain_text(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    return std::string(text);
  }
  std::string plain;
  while (true) {
    const auto end = text.find_first_of("\r\n");
    plain += printable(text.substr(0, end));
    if (end == std::string_view::npos) return plain;
    plain += '\n';
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
}

}  // namespace

Record Record::of(const Position& position) {
  Position start = position;
  while (!start.moves().empty()) start.undo();

  Record record(position.rules());
  for (const Side side : kSides) {
    for (const Stone& stone : start.stones()) {
      if (stone.side != side) continue;
      record.add_property(kRoot, side == Side::kBlack ? "AB" : "AW", point_value(stone.point));
    }
  }
  if (start.stone_count() > 0 || start.to_move() == Side::kWhite) {
    record.set_header("PL", start.to_move() == Side::kBlack ? "B" : "W");
  }
  if (position.outcome().is_over()) {
    record.set_header(key::kResult, result_value(position.outcome()));
  }
  record.add_line(kRoot, start.to_move(), position.moves());
  return record;
}

void Record::set_rules(const RuleSet& rules, bool rule_is_known) {
  rules_ = rules;
  rule_is_known_ = rule_is_known;
}

std::vector<NodeId> Record::main_line() const {
  std::vector<NodeId> line;
  for (NodeId node = kRoot; node != kNoNode; node = first_child(node)) {
    if (nodes_[node].mover) line.push_back(node);
  }
  return line;
}

NodeId Record::main_line_end() const {
  NodeId node = kRoot;
  while (first_child(node) != kNoNode) node = first_child(node);
  return node;
}

std::optional<Turn> Record::turn(NodeId node) const {
  const Node& held = nodes_[node];
  if (!held.mover) return std::nullopt;
  return Turn{*held.mover, {held.x, held.y}};
}

void Record::set_turn(NodeId node, std::optional<Turn> turn) {
  assert(node != kRoot);
  Node& held = nodes_[node];
  held.mover.reset();
  if (!turn) return;
  const auto narrow = [&](int line) {
    return static_cast<std::int8_t>(turn->move == kPass ? line : std::clamp(line, -100, 125));
  };
  held.mover = turn->side;
  held.x = narrow(turn->move.x);
  held.y = narrow(turn->move.y);
}

NodeId Record::add_node(NodeId parent, std::optional<Turn> turn) {
  const auto node = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({.parent = parent});
  Node& above = nodes_[parent];
  (above.last_child == kNoNode ? above.first_child : nodes_[above.last_child].next_sibling) = node;
  above.last_child = node;
  set_turn(node, turn);
  return node;
}

NodeId Record::add_line(NodeId parent, Side first, std::span<const Move> moves) {
  Side side = first;
  for (const Move move : moves) {
    parent = add_node(parent, Turn{side, move});
    side = opponent(side);
  }
  return parent;
}

NodeId Record::previous_sibling(NodeId node) const {
  NodeId previous = kNoNode;
  for (NodeId at = first_child(parent(node)); at != node; at = next_sibling(at)) previous = at;
  return previous;
}

void Record::detach(NodeId node) {
  assert(node != kRoot && !is_detached(node));
  const NodeId previous = previous_sibling(node);
  Node& above = nodes_[parent(node)];
  (previous == kNoNode ? above.first_child : nodes_[previous].next_sibling) =
      std::exchange(nodes_[node].next_sibling, kNoNode);
  if (above.last_child == node) above.last_child = previous;
  nodes_[node].detached = true;
}

void Record::attach(NodeId node, NodeId after) {
  assert(is_detached(node));
  Node& above = nodes_[parent(node)];
  nodes_[node].next_sibling =
      std::exchange(after == kNoNode ? above.first_child : nodes_[after].next_sibling, node);
  if (above.last_child == after) above.last_child = node;
  nodes_[node].detached = false;
}

bool Record::is_in_tree(NodeId node) const {
  while (node != kRoot && !is_detached(node)) node = parent(node);
  return node == kRoot;
}

std::vector<NodeId> Record::preorder() const {
  std::vector<NodeId> order;
  order.reserve(nodes_.size());
  for (NodeId node = kRoot; node != kNoNode;) {
    order.push_back(node);
    NodeId next = first_child(node);
    for (; next == kNoNode && node != kRoot; node = parent(node)) next = next_sibling(node);
    node = next;
  }
  return order;
}

std::vector<Property> Record::properties(NodeId node) const {
  std::vector<Property> all;
  for (EntryId entry = nodes_[node].first_entry; entry != kNoEntry; entry = entries_[entry].next) {
    all.push_back(view(entry));
  }
  return all;
}

std::optional<std::string_view> Record::property(NodeId node, std::string_view key) const {
  for (EntryId entry = nodes_[node].first_entry; entry != kNoEntry; entry = entries_[entry].next) {
    if (view(entry).key == key) return view(entry).value;
  }
  return std::nullopt;
}

void Record::add_property(NodeId node, std::string_view key, std::string_view value) {
  const std::string plain = as_plain_text(value);
  entries_.push_back({static_cast<std::uint32_t>(text_.size()),
                      static_cast<std::uint32_t>(key.size()),
                      static_cast<std::uint32_t>(plain.size())});
  text_.append(key).append(plain);
  link(node, static_cast<EntryId>(entries_.size() - 1));
}

void Record::set_property(NodeId node, std::string_view key, std::string_view value) {
  erase_property(node, key);
  add_property(node, key, value);
}

void Record::erase_property(NodeId node, std::string_view key) {
  EntryId entry = std::exchange(nodes_[node].first_entry, kNoEntry);
  nodes_[node].last_entry = kNoEntry;
  while (entry != kNoEntry) {
    const EntryId next = std::exchange(entries_[entry].next, kNoEntry);
    if (view(entry).key != key) link(node, entry);
    entry = next;
  }
}

std::string Record::comment(NodeId node) const {
  std::string joined;
  for (const Property& property : properties(node)) {
    if (property.key != key::kComment) continue;
    if (!joined.empty()) joined += '\n';
    joined += property.value;
  }
  return joined;
}

Property Record::view(EntryId entry) const {
  const Entry& held = entries_[entry];
  const std::string_view text = text_;
  return {text.substr(held.start, held.key_size),
          text.substr(held.start + held.key_size, held.value_size)};
}

void Record::link(NodeId node, EntryId entry) {
  Node& held = nodes_[node];
  (held.last_entry == kNoEntry ? held.first_entry : entries_[held.last_entry].next) = entry;
  held.last_entry = entry;
}

std::string_view result_value(const Outcome& outcome) {
  if (!outcome.winner) return "0";
  if (outcome.ending == Ending::kFoul) return "W+F";
  return outcome.winner == Side::kBlack ? "B+" : "W+";
}

std::string point_value(Point point) {
  const auto letter = [](int line) {
    return static_cast<char>('a' + std::clamp(line, 0, kMaxBoardSize - 1));
  };
  return {letter(point.x), letter(point.y)};
}

std::optional<Point> parse_point_value(std::string_view value) {
  if (value.size() != 2) return std::nullopt;
  const Point point{(value[0] | 0x20) - 'a', (value[1] | 0x20) - 'a'};
  if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) >= kMaxBoardSize) {
    return std::nullopt;
  }
  return point;
}

}  // namespace inarow::records
