#include "tree/position_index.hpp"

#include <algorithm>

#include "records/replay.hpp"
#include "records/signs.hpp"
#include "rules/position_key.hpp"

namespace inarow::tree {

PositionIndex::PositionIndex(const records::Record& record) {
  // A set-up is replayed from the root. Past this many nodes of that, the positions under further
  // set-ups go unfound, which keeps the time in line with the file.
  std::ptrdiff_t replay_budget = 200'000;
  const RuleSet& rules = record.rules();
  std::vector<std::pair<NodeId, PositionKey>> path;
  sorted_.reserve(record.node_count());
  for (const NodeId node : record.preorder()) {
    while (!path.empty() && path.back().first != record.parent(node)) path.pop_back();
    PositionKey key = path.empty() ? PositionKey(Position(rules)) : path.back().second;
    const auto turn = record.turn(node);
    const bool has_set_up = sets_up(record, node);
    if (has_set_up) replay_budget -= std::ssize(path) + 1;
    if (has_set_up && replay_budget > 0) {
      if (const auto position = replay(record, node)) key = PositionKey(*position);
    } else if (turn && (turn->move == kPass || rules.contains(turn->move))) {
      // Whoever makes a record's first move has the turn.
      if (turn->side != key.to_move()) key.play(kPass);
      key.play(turn->move);
    }
    sorted_.emplace_back(key.value(), node);
    path.emplace_back(node, key);
  }
  std::ranges::sort(sorted_);
}

void PositionIndex::add(NodeId node, const Position& position) {
  added_.emplace(PositionKey(position).value(), node);
}

std::vector<NodeId> PositionIndex::candidates(const Position& position) const {
  const std::uint64_t key = PositionKey(position).value();
  std::vector<NodeId> nodes;
  for (auto at = std::ranges::lower_bound(sorted_, std::pair(key, kRoot));
       at != sorted_.end() && at->first == key; ++at) {
    nodes.push_back(at->second);
  }
  for (auto [at, end] = added_.equal_range(key); at != end; ++at) nodes.push_back(at->second);
  return nodes;
}

}  // namespace inarow::tree
