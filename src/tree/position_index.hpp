#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "tree/change.hpp"

namespace inarow::tree {

/// Finds the nodes of a record by their stones, in any orientation and whatever the order of moves.
class PositionIndex {
 public:
  explicit PositionIndex(const records::Record& record);

  void add(NodeId node, const Position& position);
  /// The oldest first. Some may be detached, illegal or by chance of other stones: replay them.
  [[nodiscard]] std::vector<NodeId> candidates(const Position& position) const;

 private:
  /// The record as it was read, which may be large, and what has been added since.
  std::vector<std::pair<std::uint64_t, NodeId>> sorted_;
  std::multimap<std::uint64_t, NodeId> added_;
};

}  // namespace inarow::tree
