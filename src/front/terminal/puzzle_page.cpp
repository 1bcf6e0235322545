#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/study_page.hpp"
#include "text/puzzle_text.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::terminal {
namespace {

/// The next of `all`; after the last comes none, and then the first.
template <class Value, class Values>
void cycle(std::optional<Value>& value, const Values& all) {
  const auto at = value ? std::ranges::find(all, *value) : all.end();
  const auto next = at == all.end() ? all.begin() : at + 1;
  value = next == all.end() ? std::nullopt : std::optional(*next);
}

/// Empty if the key is none of the filter's.
std::optional<coach::PuzzleFilter> filter_after(Key key, const play::PuzzleView& view) {
  coach::PuzzleFilter filter = view.filter;
  switch (key) {
    case 'c': cycle(filter.rule, std::array{Rule::kFreestyle, Rule::kRenju}); break;
    case 'm': cycle(filter.moves, view.lengths); break;
    case 'k': cycle(filter.kind, coach::kPuzzleKinds); break;
    case 'v': cycle(filter.grade, coach::kGrades); break;
    case 'o': filter.own = !filter.own; break;
    case 'f': filter.failed = !filter.failed; break;
    default: return std::nullopt;
  }
  return filter;
}

class PuzzlePage final : public StudyPage {
 public:
  explicit PuzzlePage(Ui& ui) : StudyPage(ui, HelpTopic::kPuzzles) {
    bring_cursor_to(view().scene.position);
  }

  void update() override {
    const auto error = view().book_error;
    if (error && !std::exchange(has_warned_, true)) ui().warn(describe(language(), *error));
  }

 private:
  [[nodiscard]] play::PuzzleView view() const { return ui().view<play::PuzzleView>(); }

  [[nodiscard]] Sheet sheet() const override {
    const auto view = this->view();
    return {.title = ui().say(tr("Puzzles")),
            .detail = describe(language(), view.tally),
            .scene = view.scene,
            .shows_cursor = view.puzzle && view.stage == play::PuzzleStage::kSolving,
            .walk = view.walk,
            .walk_name = text::line_name(language(), view)};
  }

  void write_panel(StudyPanel& panel) const override {
    const auto view = this->view();
    if (view.puzzle) {
      const Position& start = view.puzzle->position;
      panel.add(spread({stone_sample(panel.canvas(), start.rules(), start.to_move()),
                        {" " + ui().say(tr("You")), kStrong}},
                       {{game_title(language(), start.rules()), kMuted}}, panel.columns()));
    }
    write_filter(panel, view.filter);
    panel.add_gap();
    panel.add_caption(text::caption(language(), view));
    if (view.puzzle) panel.add({{text::grade_title(language(), view.puzzle->grade), kMuted}});
    if (view.thinking) panel.add_progress(view.thinking->share);
    panel.add_gap();
    if (view.stage == play::PuzzleStage::kSolved) {
      panel.add(
          {{" Enter ", kSelected, kEnter}, {" " + ui().say(tr("Next puzzle")), kStrong, kEnter}});
    }
    panel.set_keys(offers(panel, view));
  }

  void write_filter(StudyPanel& panel, const coach::PuzzleFilter& filter) const {
    const auto rule = filter.rule ? rule_name(language(), *filter.rule) : ui().say(tr("any rule"));
    const auto length = filter.moves ? ui().say(tr("win in {moves}"), {{"moves", *filter.moves}})
                                     : ui().say(tr("any length"));
    const auto kind =
        filter.kind ? text::kind_title(language(), *filter.kind) : ui().say(tr("any kind"));
    const auto grade = filter.grade ? ui().say(tr("difficulty {grade}"), {{"grade", *filter.grade}})
                                    : ui().say(tr("any difficulty"));
    const auto choice = [&](char key, const std::string& words, bool is_on) {
      return Line{{{key, ' '}, kAccent, key},
                  {pad_right(words + " ", panel.columns() / 2 - 2), is_on ? kStrong : kMuted, key}};
    };
    const auto tick = [&](char key, const text::Message& words, bool is_on) {
      return choice(key, (is_on ? "[x] " : "[ ] ") + ui().say(words), is_on);
    };
    panel.add(choice('k', kind, filter.kind.has_value()) +
              choice('v', grade, filter.grade.has_value()));
    panel.add(choice('c', rule, filter.rule.has_value()) +
              choice('m', length, filter.moves.has_value()));
    panel.add(tick('o', tr("puzzles", "own"), filter.own) +
              tick('f', tr("puzzles", "failed"), filter.failed));
  }

  [[nodiscard]] static std::vector<StudyPanel::Offer> offers(const StudyPanel& panel,
                                                             const play::PuzzleView& view) {
    if (!view.puzzle) return {};
    const StudyPanel::Offer solution{'g', tr("key: show it", "solution")};
    if (view.stage == play::PuzzleStage::kSolving) {
      const bool has_more = view.hint && view.hint->step != coach::HintStep::kMove;
      return {panel.arrows("↑↓←→", "WASD", 0, tr("move")),
              {kEnter, tr("place"), "Enter"},
              {'h', has_more ? tr("more hint") : tr("hint")},
              solution,
              view.own && view.scene.position.moves().empty()
                  ? StudyPanel::Offer{'z', tr("command", "remove")}
                  : StudyPanel::Offer{'t', tr("start again")},
              {'n', tr("skip")}};
    }
    const bool wrong = view.stage == play::PuzzleStage::kWrong;
    return {panel.arrows("←→", "A D", kRight, tr("step")),
            {'t', tr("try again")},
            wrong ? solution : StudyPanel::Offer{'x', tr("analyse")},
            {'n', tr("next puzzle")}};
  }

  void handle(const Input& input) override {
    const auto view = this->view();
    switch (input.key) {
      case kEscape: apply(session::Back{}); return;
      case 'x': apply(session::Analyse{}); return;
      case 'n': apply(session::NextPuzzle{}); break;
      case 'z': apply(session::RemovePuzzle{}); break;
      case 'h': apply(session::Hint{}); break;
      case 't': apply(session::TryAgain{}); break;
      case 'g': apply(session::ShowSolution{}); break;
      default: use_board(view, input);
    }
    if (const auto now = this->view(); now.puzzle != view.puzzle)
      bring_cursor_to(now.scene.position);
  }

  void use_board(const play::PuzzleView& view, const Input& input) {
    if (const auto filter = filter_after(input.key, view)) {
      apply(session::FilterPuzzles{*filter});
    } else if (view.stage == play::PuzzleStage::kSolving || input.key == kPick) {
      if (steer(input, view.scene.position.rules())) apply(session::Place{cursor()});
    } else if (input.key == kEnter || input.key == ' ') {
      view.stage == play::PuzzleStage::kWrong ? apply(session::TryAgain{})
                                              : apply(session::NextPuzzle{});
    } else if (const auto step = step_for(input.key, view.walk)) {
      apply(*step);
    }
  }

  bool has_warned_ = false;
};

}  // namespace

std::unique_ptr<Page> puzzle_page(Ui& ui) { return std::make_unique<PuzzlePage>(ui); }

}  // namespace inarow::terminal
