#include "tree/outline.hpp"

#include <algorithm>
#include <cstdlib>

namespace inarow::tree {
namespace {

constexpr int kStepsEitherWay = 250;
/// The forks nearest to the cursor get them first.
constexpr std::size_t kMostRows = 700;
/// A wider fork further on would push the choice at the cursor out of sight.
constexpr std::size_t kWidestForkAhead = 3;
constexpr std::size_t kMovesOfFoldedRow = 3;

class Outliner {
 public:
  Outliner(const Tree& tree, const Cursor& cursor)
      : tree_(tree),
        cursor_(cursor),
        first_(std::max(cursor.step() - kStepsEitherWay, 0)),
        last_(std::min(cursor.step() + kStepsEitherWay, cursor.last_step())) {}

  std::vector<OutlineRow> draw() {
    int moves = 0;
    for (int step = 1; step <= first_; ++step) moves += has_move(cursor_.line()[step].node) ? 1 : 0;
    std::vector<OutlineRow> rows{
        {.nodes = {node_of(bare_branch(cursor_.line()[first_]), moves)}, .is_on_line = true}};
    // The branches after the one taken come below all of its own rows.
    std::vector<std::vector<OutlineRow>> later;
    const auto forks = nearest_forks();
    for (int step = first_; step <= last_; ++step) {
      const auto& fork = forks[step - first_];
      const NodeId taken = step < cursor_.last_step() ? cursor_.line()[step + 1].node : kNoNode;
      const int depth = rows.back().depth + 1;
      if (fork.size() == 1 && fork[0].place.node == taken) {
        rows.back().nodes.push_back(node_of(fork[0], moves + 1));
      } else {
        bool is_past = false;
        later.emplace_back();
        for (const Branch& branch : fork) {
          if (branch.place.node != taken) {
            (is_past ? later.back() : rows).push_back(folded_row(branch, moves, depth));
          } else if (!std::exchange(is_past, true)) {
            rows.push_back({depth, {node_of(branch, moves + 1)}, true});
          }
        }
      }
      if (taken != kNoNode && has_move(taken)) ++moves;
    }
    rows.back().is_folded |= last_ + 1 < cursor_.last_step();
    for (; !later.empty(); later.pop_back()) {
      std::ranges::move(later.back(), std::back_inserter(rows));
    }
    return rows;
  }

 private:
  [[nodiscard]] bool has_move(NodeId node) const { return tree_.record().turn(node).has_value(); }

  /// By step from `first_`, the branches to draw, which include the one taken.
  [[nodiscard]] std::vector<std::vector<Branch>> nearest_forks() const {
    std::vector<int> steps;
    for (int step = first_; step <= last_; ++step) steps.push_back(step);
    std::ranges::stable_sort(steps, {}, [&](int step) { return std::abs(step - cursor_.step()); });
    std::vector<std::vector<Branch>> forks(steps.size());
    std::size_t rows = 0;
    for (const int step : steps) {
      auto& fork = forks[step - first_];
      fork =
          step == cursor_.step() ? cursor_.branches() : own_branches(tree_, cursor_.line()[step]);
      std::erase_if(fork, [](const Branch& one) { return one.source == Branch::Source::kAhead; });
      const NodeId taken = step < cursor_.last_step() ? cursor_.line()[step + 1].node : kNoNode;
      const bool is_hidden = step > cursor_.step() && fork.size() > kWidestForkAhead;
      std::erase_if(fork, [&](const Branch& one) {
        return one.place.node != taken && (is_hidden || ++rows > kMostRows);
      });
      const auto is_taken = [&](const Branch& one) { return one.place.node == taken; };
      if (taken != kNoNode && std::ranges::none_of(fork, is_taken)) {
        fork.push_back(bare_branch(cursor_.line()[step + 1]));
        fork.back().source = Branch::Source::kElsewhere;
      }
    }
    return forks;
  }

  [[nodiscard]] Branch bare_branch(const Place& place) const {
    Branch branch{place, tree_.record().turn(place.node)};
    if (branch.turn)
      branch.turn->move = place.view.image(tree_.record().rules(), branch.turn->move);
    return branch;
  }

  [[nodiscard]] OutlineNode node_of(const Branch& branch, int number) const {
    const records::Record& record = tree_.record();
    const NodeId node = branch.place.node;
    return {branch, branch.turn ? number : 0, sets_up(record, node),
            !record.property(node, records::key::kComment).value_or("").empty(),
            record.property(node, records::key::kBadMove).has_value()};
  }

  [[nodiscard]] OutlineRow folded_row(Branch branch, int moves, int depth) const {
    OutlineRow row{depth};
    while (true) {
      if (branch.turn) ++moves;
      row.nodes.push_back(node_of(branch, moves));
      const auto next = tree_.children(branch.place.node);
      row.is_folded = !next.empty();
      // What follows a move from elsewhere is seen by taking it, which turns it to match.
      if (next.size() != 1 || row.nodes.size() == kMovesOfFoldedRow ||
          branch.source == Branch::Source::kElsewhere) {
        return row;
      }
      branch = bare_branch({next[0], branch.place.view});
    }
  }

  const Tree& tree_;
  const Cursor& cursor_;
  int first_;
  int last_;
};

}  // namespace

std::vector<OutlineRow> outline_of(const Tree& tree, const Cursor& cursor) {
  return Outliner(tree, cursor).draw();
}

}  // namespace inarow::tree
