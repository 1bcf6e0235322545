#include <algorithm>
#include <span>

#include "base/utf8.hpp"
#include "front/terminal/study_page.hpp"
#include "front/terminal/tree_panel.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/opening_name_text.hpp"
#include "text/proof_text.hpp"
#include "text/rules_text.hpp"
#include "text/tree_text.hpp"

namespace inarow::terminal {
namespace {

/// The tenth of the fifth moves is 0, as on the keyboard.
constexpr int kDigits = 10;

class AnalysisPage final : public StudyPage {
 public:
  explicit AnalysisPage(Ui& ui)
      : StudyPage(ui, HelpTopic::kAnalysis), rules_(view().scene.position.rules()) {
    bring_cursor_to(view().scene.position);
    const auto tree = this->tree();
    show_tree(tree->study || tree->outline.size() > 1 || !tree->comment.empty());
  }

 private:
  [[nodiscard]] play::AnalysisView view() const { return ui().view<play::AnalysisView>(); }
  [[nodiscard]] std::shared_ptr<const play::TreeView> tree() const {
    return ui().session.view().tree;
  }
  /// A tool's answer takes its place.
  [[nodiscard]] bool has_tree_in_panel(const play::AnalysisView& view) const {
    return shows_tree_ && !sets_up_ && view.tool == play::Tool::kLines;
  }

  void show_tree(bool shown) {
    shows_tree_ = shown;
    set_topic(shown ? HelpTopic::kTree : HelpTopic::kAnalysis);
  }

  [[nodiscard]] Sheet sheet() const override {
    const auto view = this->view();
    Sheet shown{ui().say(sets_up_ ? tr("Set up a position") : tr("Analysis")),
                game_title(language(), rules_),
                view.scene,
                true,
                view.walk,
                text::line_name(language(), view)};
    if (const NamedOpening* opening = named_opening(view.scene.position)) {
      shown.detail += ", " + text::opening_title(language(), *opening);
    }
    const auto tree = this->tree();
    if (tree->study && !sets_up_) {
      constexpr int kWidestName = 40;
      const auto name = wrap(printable(tree->study->name), kWidestName);
      if (!name.empty()) shown.title = name.front();
    }
    if (sets_up_ || has_tree_in_panel(view)) shown.scene.marks.clear();
    if (!has_tree_in_panel(view)) return shown;
    shown.notes = notes_of(*tree);
    for (const records::Sign& sign : tree->signs) shown.scene.marks.push_back({sign.point});
    return shown;
  }

  void write_panel(StudyPanel& panel) const override {
    const auto view = this->view();
    const Position& position = view.scene.position;
    const auto at = ui().say(tr("cursor {point}"), {{"point", move_name(rules_, cursor())}});
    const bool asks = view.thinking && view.asked;
    text::Caption caption = text::caption(language(), view);
    const auto status = view.tool == play::Tool::kLines ? std::exchange(caption.title, {}) : "";
    panel.add(
        spread({stone_sample(panel.canvas(), rules_, position.to_move()), {" " + status, kAccent}},
               {{at, kMuted}}, panel.columns()));
    if (has_tree_in_panel(view)) return write_tree_panel(panel);
    panel.add_gap();
    panel.add_caption(caption);
    panel.add_gap();
    if (asks) {
      panel.add_progress(view.thinking->share);
    } else if (sets_up_) {
      panel.add_words(ui().say(tr("Each press turns a point Black, White, then free.")), kStrong);
    } else if (view.tool == play::Tool::kDefences) {
      write_defence(panel, view);
    } else if (!view.analysis.lines.empty()) {
      write_lines(panel, view);
    }
    if (view.tool == play::Tool::kLines) write_branches(panel, ui(), rules_, *tree());
    write_keys(panel, view.tool);
  }

  void write_tree_panel(StudyPanel& panel) const {
    constexpr int kOtherRows = 7;
    const auto tree = this->tree();
    const auto keeping = wrap(text::keeping_text(language(), *tree), panel.columns());
    panel.add({{keeping.empty() ? "" : keeping.front(), tree->not_saved ? kAlert : kMuted}});
    write_tree(panel, ui(), rules_, *tree, std::max(panel.rows() - kOtherRows, 2), scroll_);
    panel.set_keys({{'u', tr("key along a line", "back")},
                    {'r', tr("key along a line", "forward")},
                    {'[', tr("key in a tree", "branch before")},
                    {']', tr("key in a tree", "branch after")},
                    {kEnter, tr("place"), "Enter"},
                    {'k', tr("key in a tree", "keep as study")},
                    {'z', tr("key in a tree", "undo edit")},
                    {'b', tr("key in a tree", "best moves")}});
  }

  void write_defence(StudyPanel& panel, const play::AnalysisView& view) const {
    const auto& points = view.defences.points;
    const auto point = std::ranges::find(points, cursor(), &coach::PointVerdict::move);
    if (point != points.end()) {
      panel.add(
          {{move_name(rules_, cursor()) + "  ", kStrong}, {text::describe(language(), *point)}});
    }
    if (view.thinking) panel.add_words(ui().say(tr("still looking for refutations")), kMuted);
  }

  void write_lines(StudyPanel& panel, const play::AnalysisView& view) const {
    int widest = 0;
    for (const engine::Line& line : view.analysis.lines) {
      widest = std::max(widest, display_width(text::line_worth(language(), line)));
    }
    for (int rank = 0; const engine::Line& line : view.analysis.lines) {
      const Key key = '0' + ++rank % kDigits;
      const Line head{{std::string(1, static_cast<char>(key)) + " ", kAccent, key},
                      {pad_right(move_name(rules_, line.moves[0]), 4), kStrong, key},
                      {pad_right(text::line_worth(language(), line), widest + 2), kPlain, key}};
      const auto rest = wrap(move_names(rules_, std::span(line.moves).subspan(1)),
                             panel.columns() - width_of(head));
      panel.add(head + Line{{rest.empty() ? "" : rest.front(), kMuted, key}});
      // The best win is worth more rows. The proof shows one that is longer still.
      const bool is_best_win = key == '1' && line.verdict == engine::Verdict::kWin;
      for (std::size_t i = 1; is_best_win && i < std::min<std::size_t>(rest.size(), 3); ++i) {
        panel.add({{std::string(width_of(head), ' ') + rest[i], kMuted, key}});
      }
    }
    constexpr text::Message kThinking = tr("depth {depth}, thinking");
    constexpr text::Message kDone = tr("depth {depth}");
    panel.add_words(ui().say(view.thinking ? kThinking : kDone, {{"depth", view.analysis.depth}}),
                    kMuted);
  }

  void write_keys(StudyPanel& panel, play::Tool tool) const {
    if (tool != play::Tool::kLines) {
      return panel.set_keys({{kEnter, tr("place"), "Enter"},
                             {'y', tr("why not here?")},
                             {'u', tr("key along a line", "back")},
                             {'r', tr("key along a line", "forward")},
                             {'e', tr("key in a tree", "keep line")}});
    }
    panel.set_keys({{kEnter, sets_up_ ? tr("key: edit a point", "change") : tr("place"), "Enter"},
                    {'y', tr("why not here?")},
                    {'u', tr("key in an analysis", "undo")},
                    {'r', tr("key in an analysis", "redo")},
                    {'p', sets_up_ ? tr("end set-up") : tr("set up")},
                    {'c', tr("side to move")},
                    sets_up_ ? StudyPanel::Offer{'n', tr("clear board")}
                             : StudyPanel::Offer{'f', tr("all defences")},
                    {'t', tr("key in an analysis", "threat")},
                    {'v', tr("key in an analysis", "proof")},
                    {'b', tr("key in an analysis", "tree")}});
  }

  void handle(const Input& input) override {
    const auto view = this->view();
    const Position& position = view.scene.position;
    if (handle_tree_key(input.key)) return;
    switch (input.key) {
      case kEscape:
        if (std::exchange(sets_up_, false)) break;
        view.tool == play::Tool::kLines ? apply(session::Back{}) : apply(session::CloseQuestion{});
        break;
      case 'f': return ask(session::ShowDefences{});
      case 't': return ask(session::ShowThreat{});
      case 'v': return ask(session::ShowProof{});
      case '+':
      case '=':
        apply(session::SetLines{std::min(view.lines + 1, play::AnalysisView::kMostLines)});
        break;
      case '-': apply(session::SetLines{std::max(view.lines - 1, 1)}); break;
      case 'p': sets_up_ = !sets_up_; break;
      case 'c': apply(session::SetToMove{opponent(position.to_move())}); break;
      case 'n': apply(session::Clear{}); break;
      case 'g': apply(session::PlayOn{}); break;
      case 'u': apply(session::Undo{}); break;
      case 'r': apply(session::Redo{}); break;
      case kHome: apply(session::GoTo{0}); break;
      case kEnd: apply(session::GoTo{view.steps}); break;
      case 'y': return ask(session::WhyNot{cursor()});
      default:
        if (input.key >= kFirstStep) {
          apply(session::GoTo{input.key - kFirstStep});
        } else if (input.key >= '0' && input.key <= '9') {
          apply(session::PlayLine{(input.key - '1' + kDigits) % kDigits});
        } else if (steer(input, rules_)) {
          use_point(position.at(cursor()));
        }
    }
  }

  bool handle_tree_key(Key key) {
    constexpr int kScrollRows = 3;
    scroll_ = key == kPageDown ? scroll_ + kScrollRows : key == kPageUp ? scroll_ - kScrollRows : 0;
    if (key == 'b') show_tree(!shows_tree_);
    const auto command = tree_command_for(key);
    if (!command) return key == 'b';
    const bool was_study = tree()->study.has_value();
    if (!apply(*command)) return true;
    if (const auto tree = this->tree(); tree->not_saved) {
      ui().refuse(text::keeping_text(language(), *tree));
    } else if (tree->study && (!was_study || key == 'k')) {
      ui().tell(ui().say(tr("Kept among your studies as {name}"),
                         {{"name", printable(tree->study->name)}}));
    }
    return true;
  }

  void ask(const session::Command& question) {
    if (apply(question)) sets_up_ = false;
  }

  void use_point(Cell now) {
    if (!sets_up_) {
      apply(session::Place{cursor()});
    } else if (now == Cell::kWhite) {
      apply(session::SetPoint{cursor(), std::nullopt});
    } else {
      apply(session::SetPoint{cursor(), now == Cell::kEmpty ? Side::kBlack : Side::kWhite});
    }
  }

  RuleSet rules_;
  bool sets_up_ = false;
  bool shows_tree_ = false;
  /// Of the comment. Only drawing knows how far it can go.
  mutable int scroll_ = 0;
};

}  // namespace

std::unique_ptr<Page> analysis_page(Ui& ui) { return std::make_unique<AnalysisPage>(ui); }

}  // namespace inarow::terminal
