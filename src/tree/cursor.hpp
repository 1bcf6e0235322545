#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/problem.hpp"
#include "rules/symmetry.hpp"
#include "tree/tree.hpp"

namespace inarow::tree {

/// A node, and the orientation in which it is shown.
struct Place {
  NodeId node = kRoot;
  Symmetry view;

  bool operator==(const Place&) const = default;
};

/// A way on from a position. Its move is as shown.
struct Branch {
  enum class Source {
    kChild,
    /// Past nodes that only comment on the position.
    kAhead,
    /// Of a node that reaches the position by another order of moves, or in another orientation.
    kElsewhere,
  };

  Place place;
  /// Empty for a node without one.
  std::optional<records::Turn> turn;
  /// What the position before it writes on its point.
  std::string label;
  Source source = Source::kChild;
};

/// The children of a place, in the tree's order.
[[nodiscard]] std::vector<Branch> own_branches(const Tree& tree, const Place& place);

/// A place in a tree, on a line that remembers the way there and the way on. It changes nothing.
class Cursor {
 public:
  /// At the root. The tree must outlive it.
  explicit Cursor(const Tree& tree);

  [[nodiscard]] const std::vector<Place>& line() const { return line_; }
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] int last_step() const { return static_cast<int>(line_.size()) - 1; }
  [[nodiscard]] const Place& place() const { return line_[step_]; }
  [[nodiscard]] NodeId node() const { return place().node; }
  /// As shown. With a fault, the last one that is legal.
  [[nodiscard]] const Position& position() const { return position_; }
  /// A record's variations are kept as written, legal or not.
  [[nodiscard]] const std::optional<records::Problem>& fault() const { return fault_; }
  /// The node's own, and then any other moves that the tree has in this position.
  [[nodiscard]] std::vector<Branch> branches() const;
  [[nodiscard]] std::optional<Branch> branch_for(Move move) const;
  /// The labels and marks, as shown.
  [[nodiscard]] std::vector<records::Sign> signs() const;
  /// Where a point of the board lies in the record.
  [[nodiscard]] Move unturned(Move move) const {
    return place().view.inverse().image(position_.rules(), move);
  }
  /// The branch before or after the one taken, at the last fork on the way here.
  [[nodiscard]] std::optional<NodeId> neighbour(int direction) const;

  void go_to(int step);
  void follow(const Place& next);
  /// Any node of the tree.
  void show(NodeId node);
  void turn(Symmetry symmetry);
  /// After the tree has changed. It leaves what has been removed.
  void catch_up();

 private:
  [[nodiscard]] std::optional<int> step_of(NodeId node) const;
  void add_branches_of(NodeId twin, std::vector<Branch>& branches) const;
  void extend_line();

  const Tree* tree_;
  std::vector<Place> line_;
  int step_ = 0;
  Position position_;
  std::optional<records::Problem> fault_;
};

}  // namespace inarow::tree
