#include "play/annotations.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace inarow::play {
namespace {

using records::kNoNode;
using records::NodeId;
using records::Record;

class AnnotationCopier {
 public:
  AnnotationCopier(const Record& edited, Record& game, std::span<const std::string_view> own_keys)
      : edited_(edited), game_(game), own_keys_(own_keys) {
    for (const NodeId node : edited.main_line()) played_.insert(node);
  }

  void copy() {
    for (NodeId from = records::kRoot, to = records::kRoot; from != kNoNode;) {
      const NodeId next = game_.first_child(to);
      NodeId followed = kNoNode;
      for (const NodeId branch : copy_node(from, to)) {
        if (followed == kNoNode && next != kNoNode && edited_.turn(branch) == game_.turn(next)) {
          followed = branch;
        } else if (!played_.contains(branch) || is_annotated(branch)) {
          copy_variation(branch, to);
        }
      }
      from = followed;
      to = next;
    }
  }

 private:
  [[nodiscard]] bool is_own(std::string_view key) const {
    return std::ranges::count(own_keys_, key) > 0;
  }

  /// Takes in the nodes without a move that follow, too. Returns the branches from them.
  std::vector<NodeId> copy_node(NodeId from, NodeId to) {
    std::set<std::string, std::less<>> present;
    for (const auto& property : game_.properties(to)) present.emplace(property.key);
    std::vector<NodeId> branches;
    while (from != kNoNode) {
      for (const auto& [key, value] : edited_.properties(from)) {
        if (!is_own(key) && !present.contains(key)) game_.add_property(to, key, value);
      }
      NodeId child = edited_.first_child(from);
      from = child != kNoNode && !edited_.turn(child) ? child : kNoNode;
      if (from != kNoNode) child = edited_.next_sibling(child);
      for (; child != kNoNode; child = edited_.next_sibling(child)) branches.push_back(child);
    }
    return branches;
  }

  [[nodiscard]] bool is_annotated(NodeId node) const {
    const auto is_added = [this](const records::Property& one) { return !is_own(one.key); };
    for (; node != kNoNode; node = edited_.first_child(node)) {
      const NodeId child = edited_.first_child(node);
      if (child != kNoNode && edited_.next_sibling(child) != kNoNode) return true;
      if (std::ranges::any_of(edited_.properties(node), is_added)) return true;
    }
    return false;
  }

  void copy_variation(NodeId first, NodeId parent) {
    // A first child would become part of the game, so an empty node ends the main line.
    if (game_.first_child(parent) == kNoNode) game_.add_node(parent);
    std::vector<std::pair<NodeId, NodeId>> queue{{first, parent}};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto [from, above] = queue[i];
      const NodeId to = game_.add_node(above, edited_.turn(from));
      for (const auto& [key, value] : edited_.properties(from)) {
        if (!is_own(key)) game_.add_property(to, key, value);
      }
      for (NodeId child = edited_.first_child(from); child != kNoNode;
           child = edited_.next_sibling(child)) {
        queue.emplace_back(child, to);
      }
    }
  }

  const Record& edited_;
  Record& game_;
  std::span<const std::string_view> own_keys_;
  /// The main line of `edited_`: the only moves in it that no person added.
  std::set<NodeId> played_;
};

}  // namespace

void copy_annotations(const Record& edited, Record& game,
                      std::span<const std::string_view> own_keys) {
  AnnotationCopier(edited, game, own_keys).copy();
}

}  // namespace inarow::play
