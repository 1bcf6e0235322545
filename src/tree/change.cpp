#include "tree/change.hpp"

#include <algorithm>
#include <cassert>

namespace inarow::tree {

bool fits(const records::Record& record, const Change& change) {
  const auto exists = [&](NodeId node) { return node < record.node_count(); };
  if (const auto* add = std::get_if<AddNode>(&change)) {
    return add->node == record.node_count() && exists(add->parent);
  }
  if (const auto* detach = std::get_if<Detach>(&change)) {
    return exists(detach->node) && detach->node != kRoot && !record.is_detached(detach->node);
  }
  if (const auto* attach = std::get_if<Attach>(&change)) {
    const auto [node, after] = *attach;
    return exists(node) && record.is_detached(node) &&
           (after == kNoNode || (exists(after) && !record.is_detached(after) &&
                                 record.parent(after) == record.parent(node)));
  }
  const auto& set = std::get<SetValues>(change);
  return exists(set.node) && !set.key.empty() && set.key != "B" && set.key != "W" &&
         std::ranges::all_of(set.key, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

Change make(records::Record& record, const Change& change) {
  assert(fits(record, change));
  if (const auto* add = std::get_if<AddNode>(&change)) {
    return Detach{record.add_node(add->parent, add->turn)};
  }
  if (const auto* detach = std::get_if<Detach>(&change)) {
    const Attach back{detach->node, record.previous_sibling(detach->node)};
    record.detach(detach->node);
    return back;
  }
  if (const auto* attach = std::get_if<Attach>(&change)) {
    record.attach(attach->node, attach->after);
    return Detach{attach->node};
  }
  const auto& [node, key, values] = std::get<SetValues>(change);
  SetValues back{node, key, values_of(record, node, key)};
  record.erase_property(node, key);
  for (const std::string& value : values) record.add_property(node, key, value);
  return back;
}

std::vector<std::string> values_of(const records::Record& record, NodeId node,
                                   std::string_view key) {
  std::vector<std::string> values;
  for (const records::Property& property : record.properties(node)) {
    if (property.key == key) values.emplace_back(property.value);
  }
  return values;
}

}  // namespace inarow::tree
