#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "records/record.hpp"

// The few ways in which a record's tree can change. Every edit is a list of these.
namespace inarow::tree {

using records::kNoNode;
using records::kRoot;
using records::NodeId;

/// `node` is the id that the new last child gets.
struct AddNode {
  NodeId node;
  NodeId parent;
  std::optional<records::Turn> turn;
};
struct Detach {
  NodeId node;
};
/// After a sibling, or with kNoNode first.
struct Attach {
  NodeId node;
  NodeId after;
};
/// With no values, the property goes.
struct SetValues {
  NodeId node;
  std::string key;
  std::vector<std::string> values;
};

using Change = std::variant<AddNode, Detach, Attach, SetValues>;

/// Whether a change that was read from a file can be made.
[[nodiscard]] bool fits(const records::Record& record, const Change& change);
/// Makes a change that fits, and returns the one that takes it back.
Change make(records::Record& record, const Change& change);

[[nodiscard]] std::vector<std::string> values_of(const records::Record& record, NodeId node,
                                                 std::string_view key);

}  // namespace inarow::tree
