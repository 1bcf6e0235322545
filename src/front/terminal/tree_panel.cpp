#include "front/terminal/tree_panel.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "rules/notation.hpp"
#include "text/records_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::terminal {
namespace {

std::string branch_letter(std::size_t index) {
  constexpr std::size_t kLetters = 26;
  return index < kLetters ? std::string(1, static_cast<char>('a' + index)) : "+";
}

Key key_of_node(tree::NodeId node) { return kFirstNode + static_cast<Key>(node); }

struct OutlineLines {
  std::vector<Line> lines;
  /// The one with the node that is shown.
  int current = 0;
};

OutlineLines outline_lines(const Ui& ui, const RuleSet& rules, const play::TreeView& tree,
                           const StudyPanel& panel) {
  constexpr int kDeepestIndent = 8;
  OutlineLines outline;
  for (const tree::OutlineRow& row : tree.outline) {
    const std::string indent(std::min(row.depth, kDeepestIndent), ' ');
    const std::string bullet = row.depth == 0 ? "" : panel.canvas().glyph("└", "-");
    outline.lines.push_back({{indent + bullet, kMuted}});
    for (const tree::OutlineNode& node : row.nodes) {
      const tree::NodeId id = node.branch.place.node;
      std::string words = text::node_name(ui.language(), rules, node);
      if (node.branch.source == tree::Branch::Source::kElsewhere) words.insert(0, "=");
      if (node.is_bad_move) words += "?";
      if (node.has_comment) words += "*";
      if (!node.branch.label.empty()) words += "(" + printable(node.branch.label) + ")";
      if (width_of(outline.lines.back()) + display_width(words) >= panel.columns()) {
        if (!row.is_on_line && &node != &row.nodes.front()) break;
        if (outline.lines.back().size() > 1) outline.lines.push_back({{indent + " "}});
      }
      const Style style = id == tree.node ? kSelected : row.is_on_line ? kPlain : kMuted;
      outline.lines.back() = outline.lines.back() + Line{{words, style, key_of_node(id)}, {" "}};
      if (id == tree.node) outline.current = static_cast<int>(outline.lines.size()) - 1;
    }
  }
  return outline;
}

/// The fault, the comment and the labels that are on no branch.
std::vector<Line> remark_lines(const Ui& ui, const RuleSet& rules, const play::TreeView& tree,
                               int columns) {
  std::vector<Line> lines;
  const auto add = [&](const std::string& words, const Style& style) {
    for (const std::string& part : wrap(words, columns)) lines.push_back({{part, style}});
  };
  if (tree.fault) add(text::describe(ui.language(), *tree.fault), kAlert);
  for (const std::string_view line : split(tree.comment, "\n")) add(printable(line), kPlain);
  std::string labels;
  for (const records::Sign& sign : tree.signs) {
    const auto is_there = [&](const tree::Branch& branch) {
      return branch.turn && branch.turn->move == sign.point;
    };
    if (sign.text.empty() || std::ranges::any_of(tree.branches, is_there)) continue;
    labels += move_name(rules, sign.point) + "(" + printable(sign.text) + ") ";
  }
  add(labels, kMuted);
  return lines;
}

}  // namespace

std::vector<BoardNote> notes_of(const play::TreeView& tree) {
  /// By records::SignKind.
  constexpr std::array kSigns{"\"", "^", "#", "o", "x"};
  std::vector<BoardNote> notes;
  notes.reserve(tree.branches.size() + tree.signs.size());
  for (std::size_t index = 0; const tree::Branch& branch : tree.branches) {
    if (branch.turn) notes.push_back({branch.turn->move, branch_letter(index++)});
  }
  for (const records::Sign& sign : tree.signs) {
    notes.push_back({sign.point, kSigns.at(static_cast<std::size_t>(sign.kind))});
  }
  return notes;
}

void write_branches(StudyPanel& panel, const Ui& ui, const RuleSet& rules,
                    const play::TreeView& tree) {
  if (tree.branches.size() < 2) return;
  Line line{{ui.say(tr("Branches:")), kMuted}};
  for (const tree::Branch& branch : tree.branches) {
    if (!branch.turn) continue;
    const Span move{" " + move_name(rules, branch.turn->move), kPlain,
                    key_of_node(branch.place.node)};
    if (width_of(line) + display_width(move.text) > panel.columns()) break;
    line.push_back(move);
  }
  panel.add(std::move(line));
}

void write_tree(StudyPanel& panel, const Ui& ui, const RuleSet& rules, const play::TreeView& tree,
                int rows, int& scroll) {
  const auto [outline, current] = outline_lines(ui, rules, tree, panel);
  auto remarks = remark_lines(ui, rules, tree, panel.columns());
  const int remark_count = static_cast<int>(remarks.size());
  const int outline_rows =
      std::min(static_cast<int>(outline.size()), std::max(rows - remark_count, (rows + 1) / 2));
  // More is shown of what follows the node than of what led to it.
  const int top =
      std::clamp(current - outline_rows / 4, 0, static_cast<int>(outline.size()) - outline_rows);
  for (int i = 0; i < outline_rows; ++i) panel.add(outline[top + i]);

  const int room = rows - outline_rows;
  scroll = std::clamp(scroll, 0, std::max(remark_count - room, 0));
  for (int i = scroll; i < std::min(scroll + room, remark_count); ++i) {
    const bool is_cut = i + 1 == scroll + room && i + 1 < remark_count && room > 1;
    panel.add(is_cut ? Line{{ui.say(tr("more: PgDn")), kAccent, kPageDown}} : remarks[i]);
  }
}

std::optional<session::Command> tree_command_for(Key key) {
  if (key >= kFirstNode) return session::GoToNode{static_cast<tree::NodeId>(key - kFirstNode)};
  switch (key) {
    case '[': return session::PreviousBranch{};
    case ']': return session::NextBranch{};
    case 'o': return session::Rotate{};
    case 'i': return session::Mirror{};
    case 'm': return session::Promote{};
    case 'x': return session::DeleteBranch{};
    case 'z': return session::UndoEdit{};
    case 'k': return session::KeepStudy{};
    case 'e': return session::KeepLine{};
    default: return std::nullopt;
  }
}

}  // namespace inarow::terminal
