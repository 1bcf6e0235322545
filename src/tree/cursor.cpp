#include "tree/cursor.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "records/replay.hpp"

namespace inarow::tree {
namespace {

/// The way from a child of the root down to `node`.
std::vector<NodeId> path_to(const records::Record& record, NodeId node) {
  std::vector<NodeId> path;
  for (; node != kRoot; node = record.parent(node)) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

Position last_legal_position(const records::Record& record, NodeId node) {
  const auto path = path_to(record, node);
  const auto first_bad = std::ranges::partition_point(
      path, [&](NodeId on_path) { return replay(record, on_path).has_value(); });
  return replay(record, first_bad == path.begin() ? kRoot : *(first_bad - 1))
      .value_or(Position(record.rules()));
}

/// What makes `from` look like `to`; `preferred` if that does.
std::optional<Symmetry> matching(const Position& from, const Position& to, Symmetry preferred) {
  if (from.to_move() != to.to_move() || from.stone_count() != to.stone_count()) return {};
  const auto stones = from.stones();
  for (const Symmetry other : Symmetry::all(to.rules())) {
    const Symmetry symmetry = other.then(preferred);
    const auto lands = [&](const Stone& stone) {
      return to.at(symmetry.image(to.rules(), stone.point)) == stone_of(stone.side);
    };
    if (std::ranges::all_of(stones, lands)) return symmetry;
  }
  return {};
}

}  // namespace

std::vector<Branch> own_branches(const Tree& tree, const Place& place) {
  const records::Record& record = tree.record();
  const auto signs = signs_of(record, place.node);
  std::vector<Branch> branches;
  for (const NodeId child : tree.children(place.node)) {
    Branch& branch = branches.emplace_back(Branch{{child, place.view}, record.turn(child)});
    if (!branch.turn) continue;
    for (const records::Sign& sign : signs) {
      if (sign.point == branch.turn->move && !sign.text.empty()) branch.label = sign.text;
    }
    branch.turn->move = place.view.image(record.rules(), branch.turn->move);
  }
  return branches;
}

Cursor::Cursor(const Tree& tree) : tree_(&tree), line_(1) { catch_up(); }

std::vector<Branch> Cursor::branches() const {
  // Enough for every order that a person would enter, and few enough to replay at each step.
  constexpr int kMostTwins = 200;
  const records::Record& record = tree_->record();
  auto branches = own_branches(*tree_, place());
  if (fault_) return branches;
  for (int twins = 0; const NodeId twin : tree_->index().candidates(position_)) {
    if (twin == node() || record.first_child(twin) == kNoNode) continue;
    if (++twins > kMostTwins) break;
    if (record.is_in_tree(twin)) add_branches_of(twin, branches);
  }
  return branches;
}

void Cursor::add_branches_of(NodeId twin, std::vector<Branch>& branches) const {
  const records::Record& record = tree_->record();
  const auto position = replay(record, twin);
  const auto view = position ? matching(*position, position_, place().view) : std::nullopt;
  if (!view) return;
  NodeId above = twin;
  while (above != kRoot && above != node() && !record.turn(above)) above = record.parent(above);
  for (Branch& branch : own_branches(*tree_, {twin, *view})) {
    if (!branch.turn || std::ranges::count(branches, branch.turn, &Branch::turn) > 0) continue;
    branch.source = above == node() ? Branch::Source::kAhead : Branch::Source::kElsewhere;
    branches.push_back(std::move(branch));
  }
}

std::optional<Branch> Cursor::branch_for(Move move) const {
  // The first move of a record decides who begins, so there it may be of either side.
  for (Branch& branch : branches()) {
    if (!branch.turn || branch.turn->move != move) continue;
    if (branch.turn->side == position_.to_move() || position_.moves().empty()) return branch;
  }
  return std::nullopt;
}

std::vector<records::Sign> Cursor::signs() const {
  auto signs = signs_of(tree_->record(), node());
  for (records::Sign& sign : signs) sign.point = place().view.image(position_.rules(), sign.point);
  return signs;
}

std::optional<NodeId> Cursor::neighbour(int direction) const {
  for (int step = step_; step > 0; --step) {
    const auto siblings = tree_->children(line_[step - 1].node);
    const auto taken = std::ranges::find(siblings, line_[step].node);
    if (siblings.size() < 2 || taken == siblings.end()) continue;
    const auto index = taken - siblings.begin() + direction;
    if (index < 0 || index >= std::ssize(siblings)) return std::nullopt;
    return siblings[index];
  }
  return std::nullopt;
}

void Cursor::go_to(int step) {
  assert(step >= 0 && step <= last_step());
  step_ = step;
  const auto position = replay(tree_->record(), node());
  fault_ = position ? std::nullopt : std::optional(position.error());
  position_ =
      place().view.image(position ? *position : last_legal_position(tree_->record(), node()));
}

void Cursor::follow(const Place& next) {
  const auto ahead = std::find(line_.begin() + step_ + 1, line_.end(), next);
  if (ahead != line_.end()) return go_to(static_cast<int>(ahead - line_.begin()));
  line_.resize(step_ + 1);
  line_.push_back(next);
  extend_line();
  go_to(step_ + 1);
}

std::optional<int> Cursor::step_of(NodeId node) const {
  const auto found = std::ranges::find(line_, node, &Place::node);
  return found == line_.end() ? std::nullopt : std::optional<int>(found - line_.begin());
}

void Cursor::show(NodeId node) {
  if (const auto step = step_of(node)) return go_to(*step);
  for (const Branch& branch : branches()) {
    if (branch.place.node == node) return follow(branch.place);
  }
  const records::Record& record = tree_->record();
  std::unordered_map<NodeId, std::size_t> steps;
  for (std::size_t step = 0; step < line_.size(); ++step) steps.emplace(line_[step].node, step);
  std::vector<NodeId> below{node};
  for (node = record.parent(node); !steps.contains(node); node = record.parent(node)) {
    if (record.turn(node) || record.has_properties(node)) below.push_back(node);
  }
  line_.resize(steps[node] + 1);
  const Symmetry view = line_.back().view;
  for (; !below.empty(); below.pop_back()) line_.push_back({below.back(), view});
  const int step = last_step();
  extend_line();
  go_to(step);
}

void Cursor::turn(Symmetry symmetry) {
  for (Place& place : line_) place.view = place.view.then(symmetry);
  go_to(step_);
}

void Cursor::catch_up() {
  const records::Record& record = tree_->record();
  for (std::size_t step = 1; step < line_.size(); ++step) {
    const NodeId node = line_[step].node;
    const bool is_child = record.parent(node) == line_[step - 1].node;
    if (is_child ? record.is_detached(node) : !record.is_in_tree(node)) line_.resize(step);
  }
  const int step = std::min(step_, last_step());
  extend_line();
  go_to(step);
}

void Cursor::extend_line() {
  for (auto next = tree_->children(line_.back().node); !next.empty();
       next = tree_->children(next.front())) {
    line_.push_back({next.front(), line_.back().view});
  }
}

}  // namespace inarow::tree
