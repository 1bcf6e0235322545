#include "records/notes.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace inarow::records {
namespace {

constexpr std::string_view kNotePrefix = "inarow: ";
constexpr std::string_view kTriangleKey = "TR";
/// Lists the review's marks on a node: the bad move's key, and the points of its triangles.
constexpr std::string_view kNotedKey = "IM";

/// The lines of a comment that are not notes.
std::string own_words(std::string_view comment) {
  std::string kept;
  while (!comment.empty()) {
    const auto line = comment.substr(0, std::min(comment.find('\n'), comment.size() - 1) + 1);
    if (!line.starts_with(kNotePrefix)) kept += line;
    comment.remove_prefix(line.size());
    if (comment.empty() && line.starts_with(kNotePrefix) && !kept.empty()) kept.pop_back();
  }
  return kept;
}

bool is_noted_variation(const Record& record, NodeId first) {
  const std::string comment = record.comment(first);
  if (record.first_child(record.parent(first)) == first || comment.empty() ||
      !own_words(comment).empty() || record.properties(first).size() != 1) {
    return false;
  }
  for (NodeId node = record.first_child(first); node != kNoNode; node = record.first_child(node)) {
    if (record.next_sibling(node) != kNoNode || !record.properties(node).empty()) return false;
  }
  return true;
}

void copy_own_properties(const Record& from, NodeId node, Record& to, NodeId copy) {
  const auto properties = from.properties(node);
  const auto is_noted = [&](std::string_view mark) {
    return std::ranges::count(properties, Property{kNotedKey, mark}) > 0;
  };
  for (const auto& [name, value] : properties) {
    if (name == key::kComment) {
      if (const auto words = own_words(value); !words.empty()) to.add_comment(copy, words);
    } else if (name != kNotedKey && !(name == key::kBadMove && is_noted(name)) &&
               !(name == kTriangleKey && is_noted(value))) {
      to.add_property(copy, name, value);
    }
  }
}

}  // namespace

void add_note(Record& record, NodeId node, std::string_view text) {
  record.add_comment(node, std::string(kNotePrefix).append(text));
}

void note_bad_move(Record& record, NodeId node, bool is_very_bad) {
  if (record.property(node, key::kBadMove)) return;
  record.add_property(node, key::kBadMove, is_very_bad ? "2" : "1");
  record.add_property(node, kNotedKey, key::kBadMove);
}

void note_stone(Record& record, NodeId node, Point stone) {
  const std::string value = point_value(stone);
  if (std::ranges::count(record.properties(node), Property{kTriangleKey, value}) > 0) return;
  record.add_property(node, kTriangleKey, value);
  record.add_property(node, kNotedKey, value);
}

Record without_notes(const Record& record) {
  Record plain;
  plain.set_rules(record.rules(), record.rule_is_known());
  std::vector<std::pair<NodeId, NodeId>> queue{{kRoot, kRoot}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [node, copy] = queue[i];
    copy_own_properties(record, node, plain, copy);
    for (NodeId child = record.first_child(node); child != kNoNode;
         child = record.next_sibling(child)) {
      if (is_noted_variation(record, child)) continue;
      queue.emplace_back(child, plain.add_node(copy, record.turn(child)));
    }
  }
  return plain;
}

}  // namespace inarow::records
