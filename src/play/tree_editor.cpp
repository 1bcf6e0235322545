#include "play/tree_editor.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "os/local_time.hpp"
#include "play/study_store.hpp"
#include "records/replay.hpp"

namespace inarow::play {
namespace {

using tree::NodeId;

/// One line of at most so many characters.
std::string as_short_line(std::string_view text, int most) {
  const std::string line = printable(trim(text.substr(0, text.find_first_of("\r\n"))));
  std::string_view rest = line;
  for (; most > 0 && !rest.empty(); --most) take_character(rest);
  return line.substr(0, line.size() - rest.size());
}

std::string stem_of(std::string_view file_name) {
  return std::filesystem::path(printable(file_name)).stem().string();
}

}  // namespace

TreeEditor::TreeEditor(records::Record record, std::filesystem::path folder,
                       std::string_view file_name)
    : tree_(std::move(record)), folder_(std::move(folder)), source_(stem_of(file_name)) {}

TreeEditor::TreeEditor(LoadedStudy study, std::filesystem::path folder)
    : tree_(std::move(study.record)), folder_(std::move(folder)), file_(std::move(study.file)) {}

TreeEditor::~TreeEditor() {
  if (file_ && (not_saved_ || !file_->is_whole())) std::ignore = file_->save_whole(record());
}

records::Record TreeEditor::exported() const {
  records::Record copy = record();
  for (NodeId node = tree::kRoot; node < copy.node_count(); ++node) {
    copy.erase_property(node, tree::kDueKey);
  }
  return copy;
}

std::shared_ptr<const TreeView> TreeEditor::view() const {
  if (view_) return view_;
  return view_ = std::make_shared<const TreeView>(TreeView{
             .node = cursor_.node(),
             .step = cursor_.step(),
             .steps = cursor_.last_step(),
             .outline = outline_of(tree_, cursor_),
             .branches = cursor_.branches(),
             .signs = cursor_.signs(),
             .comment = record().comment(cursor_.node()),
             .fault = cursor_.fault(),
             .study = file_ ? std::optional(StudyLabel{file_->id(), file_->name()}) : std::nullopt,
             .usual_name = usual_name(),
             .has_unkept_edits = !file_ && tree_.can_undo(),
             .not_saved = not_saved_});
}

void TreeEditor::begin_at(const Position& position) {
  const auto line = record().main_line();
  const std::size_t played = replay(record()).value_or(Position()).moves().size();
  const NodeId start =
      played == 0 ? record().main_line_end() : record().parent(line[line.size() - played]);
  cursor_.show(start);
  walk(cursor_, position.moves());
  tree_.forget_history();
  save();
}

Reply TreeEditor::check_step(int step) const {
  if (step < 0) return refuse(CommandErrorKind::kNothingToUndo);
  return require(step <= cursor_.last_step(), CommandErrorKind::kNothingToRedo);
}

Reply TreeEditor::go_to(int step) {
  if (auto allowed = check_step(step); !allowed) return allowed;
  cursor_.go_to(step);
  finish(cursor_.node(), false);
  return {};
}

Reply TreeEditor::show(NodeId node) {
  if (node >= record().node_count() || !record().is_in_tree(node)) {
    return refuse(CommandErrorKind::kNoLine);
  }
  cursor_.show(node);
  finish(node, false);
  return {};
}

Reply TreeEditor::check_switch(int direction) const {
  return require(cursor_.neighbour(direction).has_value(), CommandErrorKind::kNoSuchStep);
}

Reply TreeEditor::switch_branch(int direction) {
  const auto node = cursor_.neighbour(direction);
  return node ? show(*node) : check_switch(direction);
}

void TreeEditor::turn(Symmetry symmetry) {
  cursor_.turn(symmetry);
  view_.reset();
}

Reply TreeEditor::check_sound() const {
  return require(!cursor_.fault(), CommandErrorKind::kNotNow);
}

Reply TreeEditor::place(Point point) {
  // The record may hold a forbidden move, which can be looked at though not played.
  const bool is_there = point != kPass && cursor_.branch_for(point);
  if (auto legal = check_point(position(), point); !legal && !is_there) return legal;
  return play(std::span(&point, 1));
}

void TreeEditor::walk(tree::Cursor& cursor, std::span<const Move> moves) {
  for (const Move move : moves) {
    if (const auto branch = cursor.branch_for(move)) {
      cursor.follow(branch->place);
      continue;
    }
    const records::Turn turn{cursor.position().to_move(), cursor.unturned(move)};
    cursor.follow({tree_.add_move(cursor.node(), turn), cursor.place().view});
  }
}

Reply TreeEditor::play(std::span<const Move> moves) {
  if (auto sound = check_sound(); !sound) return sound;
  const NodeId before = cursor_.node();
  walk(cursor_, moves);
  finish(before, false);
  return {};
}

Reply TreeEditor::keep_line(std::span<const Move> moves, std::string_view comment) {
  if (auto sound = check_sound(); !sound) return sound;
  const auto stone = std::ranges::find_if(moves, [](Move move) { return move != kPass; });
  if (stone == moves.end()) return refuse(CommandErrorKind::kNoLine);
  tree::Cursor along = cursor_;
  walk(along, {moves.begin(), stone + 1});
  const std::string old = record().comment(along.node());
  if (old.find(comment) == old.npos) {
    tree_.set_comment(along.node(), old + (old.empty() ? "" : "\n") + std::string(comment));
  }
  walk(along, {stone + 1, moves.end()});
  cursor_.catch_up();
  finish(cursor_.node(), true);
  return {};
}

Reply TreeEditor::set_up(const Position& position) {
  if (auto sound = check_sound(); !sound) return sound;
  const auto [before, view] = cursor_.place();
  const NodeId node = tree_.add_set_up(before, view.inverse().image(this->position()),
                                       view.inverse().image(position));
  cursor_.follow({node, view});
  finish(before, false);
  return {};
}

Reply TreeEditor::check_promote() const {
  return require(!tree_.is_on_main_line(cursor_.node()), CommandErrorKind::kAlreadySo);
}

void TreeEditor::promote() {
  tree_.promote(cursor_.node());
  finish(cursor_.node(), true);
}

Reply TreeEditor::check_remove() const {
  return require(cursor_.node() != tree::kRoot, CommandErrorKind::kNoSuchStep);
}

void TreeEditor::remove() {
  const NodeId before = cursor_.node();
  tree_.remove(before);
  cursor_.catch_up();
  finish(before, false);
}

Reply TreeEditor::comment(NodeId node, std::string_view text) {
  if (node >= record().node_count() || !record().is_in_tree(node)) {
    return refuse(CommandErrorKind::kNoLine);
  }
  tree_.set_comment(node, text);
  if (!tree_.commit(node, node, commented_ == node)) return {};
  commented_ = node;
  keep();
  return {};
}

Reply TreeEditor::toggle_sign(records::Sign sign) {
  constexpr int kLongestLabel = 12;
  if (!position().rules().contains(sign.point)) {
    return failure(CommandError{CommandErrorKind::kIllegalMove, {Refusal::kOffBoard}});
  }
  sign.point = cursor_.unturned(sign.point);
  sign.text = sign.kind == records::SignKind::kLabel ? as_short_line(sign.text, kLongestLabel) : "";
  tree_.toggle_sign(cursor_.node(), sign);
  finish(cursor_.node(), true);
  return {};
}

Reply TreeEditor::check_undo() const {
  return require(tree_.can_undo(), CommandErrorKind::kNothingToUndo);
}

Reply TreeEditor::check_redo() const {
  return require(tree_.can_redo(), CommandErrorKind::kNothingToRedo);
}

void TreeEditor::undo() { return_to(tree_.undo()); }

void TreeEditor::redo() { return_to(tree_.redo()); }

void TreeEditor::return_to(NodeId node) {
  cursor_.catch_up();
  cursor_.show(node);
  commented_ = tree::kNoNode;
  save();
}

void TreeEditor::set_rule(Rule rule) {
  const RuleSet& old = record().rules();
  tree_.set_rules(RuleSet::make(rule, old.width(), old.height(), old.k()).value_or(old));
  cursor_.catch_up();
  if (file_) file_->expect_whole();
  save();
}

void TreeEditor::finish(NodeId before, bool keeps) {
  commented_ = tree::kNoNode;
  view_.reset();
  if (tree_.commit(before, cursor_.node())) keeps ? keep() : save();
}

std::string TreeEditor::usual_name() const {
  const auto header = [&](std::string_view key) { return trim(record().header(key)); };
  const auto black = header(records::key::kBlackName);
  const auto white = header(records::key::kWhiteName);
  if (!black.empty() && !white.empty()) return std::string(black).append(" - ").append(white);
  const auto title = header(records::key::kTitle);
  return title.empty() ? source_ : std::string(title);
}

void TreeEditor::keep(std::string_view name) {
  constexpr int kLongestName = 100;
  std::string chosen = as_short_line(name, kLongestName);
  if (!file_) {
    if (chosen.empty()) chosen = as_short_line(usual_name(), kLongestName);
    const std::string now = os::local_time_now();
    file_.emplace(folder_, now.substr(0, now.rfind(':')));
  }
  if (!chosen.empty()) {
    file_->rename(StudyStore(folder_.parent_path()).list().free_name(chosen, file_->id()));
  }
  save();
}

void TreeEditor::save() {
  view_.reset();
  const auto changes = tree_.take_changes();
  if (!file_) return;
  const auto saved = file_->save(record(), changes);
  not_saved_ = saved ? std::nullopt : std::optional(saved.error());
}

tree::Drill TreeEditor::drill(Side player, std::uint64_t seed) {
  return {tree_, cursor_, player, seed};
}

void TreeEditor::save_progress() {
  if (tree_.has_changes()) keep();
}

}  // namespace inarow::play
