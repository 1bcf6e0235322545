#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace inarow::records {

/// Names a node of one Record. It stays valid as the record grows.
using NodeId = std::uint32_t;
inline constexpr NodeId kRoot = 0;
inline constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

/// Property names are SGF's, whatever format a record came from. Any other name made of capital
/// letters and digits is kept too, except B, W, FF, GM, CA, SZ and LL, which the SGF writer
/// supplies.
namespace key {
inline constexpr std::string_view kBlackName = "PB";
inline constexpr std::string_view kWhiteName = "PW";
inline constexpr std::string_view kResult = "RE";
inline constexpr std::string_view kDate = "DT";
inline constexpr std::string_view kEvent = "EV";
inline constexpr std::string_view kTitle = "GN";
inline constexpr std::string_view kRuleName = "RU";
inline constexpr std::string_view kOpeningName = "ON";
/// The fifth moves offered in renju, as free text. Some programs call it FA.
inline constexpr std::string_view kFifthOffers = "5A";
inline constexpr std::string_view kComment = "C";
/// On a bad move: 1, or 2 for a very bad one.
inline constexpr std::string_view kBadMove = "BM";
inline constexpr std::string_view kLabel = "LB";
/// Milliseconds spent on the node's move.
inline constexpr std::string_view kMoveTime = "MT";
}  // namespace key

struct Turn {
  Side side;
  Move move;

  bool operator==(const Turn&) const = default;
};

/// One value. A list, such as set-up stones, is several with the same key.
struct Property {
  std::string_view key;
  std::string_view value;

  bool operator==(const Property&) const = default;
};

/// One game: its rules and a tree of nodes, each with at most one move and any properties.
/// The root has no move, and its properties are the headers. The main line takes first children.
///
/// Moves are kept as written, legal or not; `replay` checks them. Values are valid UTF-8 with no
/// control character but the line feed. A view of one lasts until the record is next changed.
/// The tree is flat arrays, so nothing recurses however deep it is.
class Record {
 public:
  Record() : nodes_(1) {}
  explicit Record(const RuleSet& rules) : rules_(rules), nodes_(1) {}
  /// The position's set-up stones and moves, and its result if the game is over.
  [[nodiscard]] static Record of(const Position& position);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  /// False when neither the file nor the user named a rule, so that rules() holds the default.
  [[nodiscard]] bool rule_is_known() const { return rule_is_known_; }
  void set_rules(const RuleSet& rules, bool rule_is_known = true);

  /// Detached nodes count too.
  [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
  /// Nodes and property values together, which is what memory grows with.
  [[nodiscard]] std::size_t item_count() const { return nodes_.size() + entries_.size(); }
  [[nodiscard]] NodeId parent(NodeId node) const { return nodes_[node].parent; }
  [[nodiscard]] NodeId first_child(NodeId node) const { return nodes_[node].first_child; }
  [[nodiscard]] NodeId next_sibling(NodeId node) const { return nodes_[node].next_sibling; }
  /// The nodes of the main line that hold a move: element 0 is move 1.
  [[nodiscard]] std::vector<NodeId> main_line() const;
  /// The last node of the main line, which may hold no move.
  [[nodiscard]] NodeId main_line_end() const;

  [[nodiscard]] std::optional<Turn> turn(NodeId node) const;
  /// A point more than 100 lines off the board is brought in to that distance.
  void set_turn(NodeId node, std::optional<Turn> turn);
  /// Adds a last child: a continuation if `parent` had none, else a variation.
  NodeId add_node(NodeId parent, std::optional<Turn> turn = {});
  /// Adds alternating moves as one branch and returns its last node.
  NodeId add_line(NodeId parent, Side first, std::span<const Move> moves);

  /// kNoNode for a first child.
  [[nodiscard]] NodeId previous_sibling(NodeId node) const;
  /// Takes a branch out of the tree. Its nodes keep their ids, so that it can be put back.
  void detach(NodeId node);
  /// Puts a detached branch back under its parent, after a sibling or with kNoNode first.
  void attach(NodeId node, NodeId after);
  [[nodiscard]] bool is_detached(NodeId node) const { return nodes_[node].detached; }
  /// Neither it nor a node above it is detached.
  [[nodiscard]] bool is_in_tree(NodeId node) const;
  /// The nodes of the tree, each before its children: the order in which SGF has them.
  [[nodiscard]] std::vector<NodeId> preorder() const;

  [[nodiscard]] bool has_properties(NodeId node) const {
    return nodes_[node].first_entry != kNoEntry;
  }
  [[nodiscard]] std::vector<Property> properties(NodeId node) const;
  /// The first value with this key.
  [[nodiscard]] std::optional<std::string_view> property(NodeId node, std::string_view key) const;
  void add_property(NodeId node, std::string_view key, std::string_view value);
  /// Replaces every value with this key.
  void set_property(NodeId node, std::string_view key, std::string_view value);
  void erase_property(NodeId node, std::string_view key);

  /// A property of the root; empty if there is none.
  [[nodiscard]] std::string_view header(std::string_view key) const {
    return property(kRoot, key).value_or("");
  }
  void set_header(std::string_view key, std::string_view value) { set_property(kRoot, key, value); }
  /// All the node's comments, joined by line feeds.
  [[nodiscard]] std::string comment(NodeId node) const;
  void add_comment(NodeId node, std::string_view text) { add_property(node, key::kComment, text); }

 private:
  using EntryId = std::uint32_t;
  static constexpr EntryId kNoEntry = std::numeric_limits<EntryId>::max();

  struct Node {
    NodeId parent = kNoNode;
    NodeId first_child = kNoNode;
    NodeId last_child = kNoNode;
    NodeId next_sibling = kNoNode;
    EntryId first_entry = kNoEntry;
    EntryId last_entry = kNoEntry;
    std::int8_t x = 0;
    std::int8_t y = 0;
    std::optional<Side> mover;
    bool detached = false;
  };
  /// A key and its value, which lie end to end in `text_`.
  struct Entry {
    std::uint32_t start;
    std::uint32_t key_size;
    std::uint32_t value_size;
    EntryId next = kNoEntry;
  };

  [[nodiscard]] Property view(EntryId entry) const;
  void link(NodeId node, EntryId entry);

  RuleSet rules_;
  bool rule_is_known_ = true;
  std::vector<Node> nodes_;
  std::vector<Entry> entries_;
  std::string text_;
};

/// The value of RE for a finished game: `B+`, `W+`, `W+F` after a forbidden move, or `0`.
[[nodiscard]] std::string_view result_value(const Outcome& outcome);
/// A point as properties spell it: `aa` is the top left.
[[nodiscard]] std::string point_value(Point point);
/// The reverse, in either case.
[[nodiscard]] std::optional<Point> parse_point_value(std::string_view value);

}  // namespace inarow::records
