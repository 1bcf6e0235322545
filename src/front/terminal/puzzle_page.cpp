#include "base/utf8.hpp"
#include "front/terminal/study_page.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::terminal {
namespace {

class PuzzlePage final : public StudyPage {
 public:
  PuzzlePage(Session& session, const coach::PuzzleFilter& filter)
      : StudyPage(session, HelpTopic::kPuzzles),
        puzzler_(session.thinker, session.study.folder, filter) {
    bring_cursor_to(puzzler_.view().scene.position);
  }

  void update() override {
    puzzler_.update();
    const auto error = puzzler_.view().book_error;
    if (error && !std::exchange(has_warned_, true)) session().warn(describe(language(), *error));
  }

 private:
  void pause() override { puzzler_.pause(); }
  void unpause() override { puzzler_.unpause(); }

  [[nodiscard]] Sheet sheet() const override {
    const play::PuzzleView view = puzzler_.view();
    return {.title = session().say({"Puzzles", "习题"}),
            .detail = describe(language(), view.tally),
            .scene = view.scene,
            .shows_cursor = view.puzzle && view.stage == play::PuzzleStage::kSolving,
            .walk = view.walk,
            .walk_name = text::line_name(language(), view)};
  }

  void write_panel(StudyPanel& panel) const override {
    const play::PuzzleView view = puzzler_.view();
    if (view.puzzle) {
      const Position& start = view.puzzle->position;
      panel.add(spread({stone_sample(panel.canvas(), start.rules(), start.to_move()),
                        {" " + session().say({"You", "你"}), kStrong}},
                       {{game_title(language(), start.rules()), kMuted}}, panel.columns()));
    }
    write_filter(panel, view.filter);
    panel.add_gap();
    panel.add_caption(text::caption(language(), view));
    if (view.thinking) panel.add_progress(view.thinking->progress.share);
    panel.add_gap();
    if (view.stage == play::PuzzleStage::kSolved) {
      panel.add({{" Enter ", kSelected, kEnter},
                 {" " + session().say({"Next puzzle", "下一题"}), kStrong, kEnter}});
    }
    panel.set_keys(offers(panel, view));
  }

  void write_filter(StudyPanel& panel, const coach::PuzzleFilter& filter) const {
    const auto rule =
        filter.rule ? rule_name(language(), *filter.rule) : session().say({"any rule", "任意规则"});
    const auto length = filter.moves ? session().say({"win in {moves}", "{moves} 步取胜"},
                                                     {{"moves", *filter.moves}})
                                     : session().say({"any length", "任意步数"});
    panel.add({{"c ", kAccent, 'c'},
               {pad_right(rule, panel.columns() / 2 - 2), kMuted, 'c'},
               {"m ", kAccent, 'm'},
               {length, kMuted, 'm'}});
  }

  [[nodiscard]] static std::vector<StudyPanel::Offer> offers(const StudyPanel& panel,
                                                             const play::PuzzleView& view) {
    if (!view.puzzle) return {};
    const StudyPanel::Offer solution{'g', {"solution", "看答案"}};
    if (view.stage == play::PuzzleStage::kSolving) {
      const bool has_more = view.hint && view.hint->step != coach::HintStep::kMove;
      return {
          panel.arrows("↑↓←→", "WASD", 0, {"move", "移动"}),
          {kEnter, {"place", "落子"}, "Enter"},
          {'h', has_more ? text::Message{"more hint", "更多提示"} : text::Message{"hint", "提示"}},
          solution,
          {'t', {"start again", "从头再来"}},
          {'n', {"skip", "跳过"}}};
    }
    const bool wrong = view.stage == play::PuzzleStage::kWrong;
    return {panel.arrows("←→", "A D", kRight, {"step", "逐手"}),
            {'t', {"try again", "再试一次"}},
            wrong ? solution : StudyPanel::Offer{'x', {"analyse", "分析"}},
            {'n', {"next puzzle", "下一题"}}};
  }

  Route obey(const Input& input) override {
    const play::PuzzleView view = puzzler_.view();
    const RuleSet& rules = view.scene.position.rules();
    switch (input.key) {
      case kEscape: return go_back();
      case 'x':
        if (view.stage == play::PuzzleStage::kSolving) return {};
        return go_to(analysis_page(session(), view.scene.position));
      case 'n': puzzler_.next(); break;
      case 'c': puzzler_.choose(with_next_rule(view.filter)); break;
      case 'm': puzzler_.choose(with_next_length(view.filter)); break;
      case 'h': explain(puzzler_.ask_for_hint(), rules); break;
      case 't': explain(puzzler_.try_again(), rules); break;
      case 'g': explain(puzzler_.show_solution(), rules); break;
      default: use_board(view, input);
    }
    if (const play::PuzzleView now = puzzler_.view(); now.puzzle != view.puzzle) {
      bring_cursor_to(now.scene.position);
    }
    return {};
  }

  void use_board(const play::PuzzleView& view, const Input& input) {
    const RuleSet& rules = view.scene.position.rules();
    const bool wrong = view.stage == play::PuzzleStage::kWrong;
    const bool confirms = input.key == kEnter || input.key == ' ';
    if (view.stage == play::PuzzleStage::kSolving || input.key == kPick) {
      if (steer(input, rules)) explain(puzzler_.place(cursor()), rules);
    } else if (confirms && wrong) {
      explain(puzzler_.try_again(), rules);
    } else if (confirms) {
      puzzler_.next();
    } else if (const auto step = step_for(input.key, view.walk)) {
      explain(puzzler_.go_to_step(*step), rules);
    }
  }

  [[nodiscard]] static coach::PuzzleFilter with_next_rule(coach::PuzzleFilter filter) {
    if (!filter.rule) return {Rule::kFreestyle, filter.moves};
    return {filter.rule == Rule::kFreestyle ? std::optional(Rule::kRenju) : std::nullopt,
            filter.moves};
  }

  [[nodiscard]] static coach::PuzzleFilter with_next_length(coach::PuzzleFilter filter) {
    const int moves = filter.moves.value_or(1) + 1;
    const bool exists = moves <= coach::built_in_puzzles().back().moves();
    return {filter.rule, exists ? std::optional(moves) : std::nullopt};
  }

  play::Puzzler puzzler_;
  bool has_warned_ = false;
};

}  // namespace

std::unique_ptr<Page> puzzle_page(Session& session, const coach::PuzzleFilter& filter) {
  return std::make_unique<PuzzlePage>(session, filter);
}

}  // namespace inarow::terminal
