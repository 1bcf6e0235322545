#include "tree/tree.hpp"

#include <algorithm>

#include "records/replay.hpp"

namespace inarow::tree {

std::vector<NodeId> Tree::children(NodeId node) const {
  std::vector<NodeId> found;
  for (std::vector pending{record_.first_child(node)}; !pending.empty();) {
    const NodeId next = pending.back();
    pending.pop_back();
    if (next == kNoNode) continue;
    pending.push_back(record_.next_sibling(next));
    if (record_.turn(next) || record_.has_properties(next)) {
      found.push_back(next);
    } else {
      pending.push_back(record_.first_child(next));
    }
  }
  return found;
}

bool Tree::is_on_main_line(NodeId node) const {
  while (node != kRoot && record_.first_child(record_.parent(node)) == node) {
    node = record_.parent(node);
  }
  return node == kRoot;
}

Change Tree::apply(Change change) {
  Change back = make(record_, change);
  changes_.push_back(std::move(change));
  return back;
}

void Tree::set_values(NodeId node, std::string_view key, std::vector<std::string> values) {
  if (values == values_of(record_, node, key)) return;
  change(SetValues{node, std::string(key), std::move(values)});
}

void Tree::index_node(NodeId node) {
  if (const auto position = replay(record_, node)) index_.add(node, *position);
}

NodeId Tree::add_move(NodeId parent, records::Turn turn) {
  // A game that ends in an empty node goes on from there, so that the move is on its main line.
  if (children(parent).empty()) {
    while (record_.first_child(parent) != kNoNode) parent = record_.first_child(parent);
  }
  const auto node = static_cast<NodeId>(record_.node_count());
  change(AddNode{node, parent, turn});
  index_node(node);
  return node;
}

NodeId Tree::add_set_up(NodeId parent, const Position& from, const Position& to) {
  const auto node = static_cast<NodeId>(record_.node_count());
  change(AddNode{node, parent, std::nullopt});
  for (const auto& [cell, key] :
       {std::pair(Cell::kBlack, "AB"), {Cell::kWhite, "AW"}, {Cell::kEmpty, "AE"}}) {
    std::vector<std::string> points;
    for (const Point point : to.rules().points()) {
      if (to.at(point) == cell && from.at(point) != cell) {
        points.push_back(records::point_value(point));
      }
    }
    set_values(node, key, std::move(points));
  }
  set_values(node, "PL", {to.to_move() == Side::kBlack ? "B" : "W"});
  index_node(node);
  return node;
}

void Tree::promote(NodeId node) {
  for (; node != kRoot; node = record_.parent(node)) {
    if (record_.first_child(record_.parent(node)) == node) continue;
    change(Detach{node});
    change(Attach{node, kNoNode});
  }
}

void Tree::set_comment(NodeId node, std::string_view text) {
  if (text == record_.comment(node)) return;
  std::string comment(text);
  std::ranges::replace(comment, '\t', ' ');
  set_values(node, records::key::kComment,
             text.empty() ? std::vector<std::string>{} : std::vector{comment});
}

void Tree::toggle_sign(NodeId node, const records::Sign& sign) {
  using records::SignKind;
  const bool is_label = sign.kind == SignKind::kLabel;
  const bool adds =
      std::ranges::count(signs_of(record_, node), sign) == 0 && !(is_label && sign.text.empty());
  for (std::size_t index = 0; index < records::kSignKeys.size(); ++index) {
    const auto kind = static_cast<SignKind>(index);
    if ((kind == SignKind::kLabel) != is_label) continue;
    const std::string_view key = records::kSignKeys[index];
    std::vector<std::string> kept;
    for (std::string& value : values_of(record_, node, key)) {
      auto signs = records::signs_in(record_.rules(), {key, value});
      const auto is_there = [&](const records::Sign& old) { return old.point == sign.point; };
      if (std::erase_if(signs, is_there) == 0) {
        kept.push_back(std::move(value));
      } else {
        std::ranges::transform(signs, std::back_inserter(kept), records::sign_value);
      }
    }
    if (adds && kind == sign.kind) kept.push_back(sign_value(sign));
    set_values(node, key, std::move(kept));
  }
}

bool Tree::commit(NodeId before, NodeId after, bool continues_last) {
  if (way_back_.empty()) return false;
  if (!continues_last || done_.empty()) done_.push_back({{}, before, after});
  std::ranges::move(way_back_, std::back_inserter(done_.back().way_back));
  way_back_.clear();
  undone_.clear();
  return true;
}

NodeId Tree::turn_over(std::vector<Edit>& from, std::vector<Edit>& to) {
  Edit edit = std::move(from.back());
  from.pop_back();
  to.push_back({{}, edit.comes_from, edit.leads_to});
  for (; !edit.way_back.empty(); edit.way_back.pop_back()) {
    to.back().way_back.push_back(apply(std::move(edit.way_back.back())));
  }
  return edit.leads_to;
}

void Tree::forget_history() {
  way_back_.clear();
  done_.clear();
  undone_.clear();
}

void Tree::set_own_value(NodeId node, std::string_view key,
                         const std::optional<std::string>& value) {
  apply(
      SetValues{node, std::string(key), value ? std::vector{*value} : std::vector<std::string>{}});
}

}  // namespace inarow::tree
