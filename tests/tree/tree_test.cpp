#include <set>

#include "records/replay.hpp"
#include "tree/outline.hpp"
#include "tree/trees.hpp"

namespace inarow::tree {
namespace {

using records::SignKind;

/// One from elsewhere has `=` before it.
std::string branches_of(const Cursor& cursor) {
  std::string all;
  for (const Branch& branch : cursor.branches()) {
    all += all.empty() ? "" : " ";
    all += branch.source == Branch::Source::kElsewhere ? "=" : "";
    all += branch.turn ? move_name(RuleSet(), branch.turn->move) + branch.label : "note";
  }
  return all;
}

TEST(Cursor, FindsBranchesInAnotherOrderAndOrientation) {
  const Tree tree = tree_in("(;(;B[hh];W[hg];B[ig]LB[jf:A];W[jf];B[aa])(;B[gi];W[gh];B[hh]))");
  Cursor cursor(tree);
  walk(cursor, {"g7", "g8", "h8"});
  EXPECT_EQ(branches_of(cursor), "=f6A");
  walk(cursor, {"f6"});
  EXPECT_EQ(branches_of(cursor), "a15");
  EXPECT_EQ(cursor.position().at(at("g8")), Cell::kWhite);
  cursor.go_to(cursor.step() - 1);
  EXPECT_EQ(moves_of(cursor), "g7 g8 h8");
}

TEST(Cursor, StopsAtCommentsPassesEmptyNodesAndTurnsSigns) {
  const Tree tree = tree_in("(;;;B[ha];C[look]TR[ha];W[aa];)");
  Cursor cursor(tree);
  EXPECT_EQ(cursor.last_step(), 3);
  cursor.go_to(1);
  EXPECT_EQ(branches_of(cursor), "note a15");
  cursor.go_to(2);
  cursor.turn(Symmetry::rotation(RuleSet()));
  EXPECT_EQ(moves_of(cursor), "o8");
  EXPECT_THAT(cursor.signs(), testing::ElementsAre(records::Sign{at("o8"), SignKind::kTriangle}));
  EXPECT_EQ(cursor.unturned(at("o15")), at("a15"));
}

TEST(Cursor, ShowsAnIllegalVariationAsFarAsItIsLegal) {
  const Tree tree = tree_in("(;;B[hh](;W[ii])(;W[ig];B[hh];W[aa]))");
  Cursor cursor(tree);
  cursor.go_to(2);
  cursor.show(cursor.neighbour(1).value());
  EXPECT_FALSE(cursor.neighbour(1));
  cursor.go_to(cursor.last_step());
  EXPECT_EQ(cursor.fault().value().move, 3U);
  EXPECT_EQ(moves_of(cursor), "h8 i9");
}

TEST(Tree, KeepsOneMarkAndOneLabelOnAPoint) {
  Tree tree = tree_in("(;SQ[aa:ab]LB[aa:old])");
  tree.toggle_sign(kRoot, {{0, 0}, SignKind::kCircle});
  tree.toggle_sign(kRoot, {{0, 0}, SignKind::kLabel, "a:]"});
  EXPECT_THAT(write_sgf(tree.record()), testing::HasSubstr("SQ[ab]CR[aa]LB[aa:a:\\]])"));
  tree.toggle_sign(kRoot, {{0, 0}, SignKind::kCircle});
  tree.toggle_sign(kRoot, {{0, 0}, SignKind::kLabel});
  EXPECT_THAT(write_sgf(tree.record()), testing::HasSubstr("]SQ[ab])"));
}

/// Moves crowd the centre, so that positions come about in several ways.
void edit_at_random(Tree& tree, Random& random) {
  const NodeId node = random.pick(tree.record().preorder());
  const Position position = replay(tree.record(), node).value();
  const Point point = RuleSet().centre() + Point{random.between(-1, 1), random.between(-1, 1)};
  const int kind = random.below(12);
  if (kind == 0 && node != kRoot) tree.remove(node);
  if (kind == 1) tree.promote(node);
  if (kind == 2) tree.set_comment(node, std::to_string(random.below(3)));
  if (kind > 2 && position.is_legal(point)) tree.add_move(node, {position.to_move(), point});
}

TEST(Tree, UndoesAndRedoesEveryEdit) {
  Random random(1);
  Tree tree = tree_in("(;;B[hh](;W[ii]C[kept])(;W[ig]))");
  std::vector<std::string> states{write_sgf(tree.record())};
  while (states.size() < 150) {
    edit_at_random(tree, random);
    if (tree.commit(kRoot, kRoot)) states.push_back(write_sgf(tree.record()));
  }
  for (std::size_t i = states.size() - 1; i > 0; --i) {
    tree.undo();
    ASSERT_EQ(write_sgf(tree.record()), states[i - 1]);
  }
  EXPECT_FALSE(tree.can_undo());
  for (std::size_t i = 1; i < states.size(); ++i) {
    tree.redo();
    ASSERT_EQ(write_sgf(tree.record()), states[i]);
  }
}

TEST(PositionIndex, HasEveryNodeThatAPlainSearchFinds) {
  Random random(2);
  Tree grown = tree_in("(;)");
  for (int edit = 0; edit < 150; ++edit) edit_at_random(grown, random);
  int twins = 0;
  for (const Tree& tree : {grown, tree_in(write_sgf(grown.record()))}) {
    const auto nodes = tree.record().preorder();
    std::vector<std::vector<Stone>> stones;
    stones.reserve(nodes.size());
    for (const NodeId node : nodes) stones.push_back(replay(tree.record(), node)->stones());
    for (const NodeId node : nodes) {
      const Position position = replay(tree.record(), node).value();
      std::set<NodeId> expected;
      for (const Symmetry symmetry : Symmetry::all(RuleSet())) {
        const auto image = symmetry.image(position).stones();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
          if (stones[i] == image) expected.insert(nodes[i]);
        }
      }
      auto found = tree.index().candidates(position);
      std::erase_if(found, [&](NodeId other) { return !tree.record().is_in_tree(other); });
      ASSERT_EQ(std::set(found.begin(), found.end()), expected);
      twins += static_cast<int>(expected.size()) - 1;
    }
  }
  EXPECT_GT(twins, 20);
}

TEST(Outline, NestsTheLineAndFoldsTheOtherBranches) {
  const Tree tree =
      tree_in("(;;B[hh](;W[aa];B[ba];W[ca];B[da])(;W[ig];B[ii](;W[ab])(;W[ac]))(;W[ad]))");
  Cursor cursor(tree);
  walk(cursor, {"h8", "i9"});
  std::string drawn;
  for (const OutlineRow& row : outline_of(tree, cursor)) {
    drawn += std::to_string(row.depth) + (row.is_on_line ? "*" : "");
    for (const auto& node : row.nodes) {
      if (!node.branch.turn) continue;
      drawn += " " + std::to_string(node.number) + move_name(RuleSet(), node.branch.turn->move);
    }
    drawn += row.is_folded ? "...|" : "|";
  }
  EXPECT_EQ(drawn, "0* 1h8|1 2a15 3b15 4c15...|1* 2i9 3i7|2* 4a14|2 4a13|1 2a12|");
}

}  // namespace
}  // namespace inarow::tree
