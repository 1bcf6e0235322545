#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/graph.hpp"
#include "front/terminal/study_page.hpp"
#include "os/files.hpp"
#include "text/analysis_text.hpp"
#include "text/rules_text.hpp"
#include "text/system_text.hpp"

namespace inarow::terminal {
namespace {

class ReviewPage final : public StudyPage {
 public:
  ReviewPage(Session& session, const play::Game& game)
      : StudyPage(session, HelpTopic::kReview),
        rules_(game.rules()),
        reviewer_(session.thinker, game, session.study) {}

  void update() override {
    reviewer_.update();
    const play::ReviewView view = reviewer_.view();
    if (!view.review || std::exchange(has_told_news_, true)) return;
    session().tell(text::puzzle_news(language(), view));
  }

 private:
  void pause() override { reviewer_.pause(); }
  void unpause() override { reviewer_.unpause(); }

  [[nodiscard]] Sheet sheet() const override {
    const play::ReviewView view = reviewer_.view();
    return {.title = session().say({"Review", "复盘"}),
            .detail = game_title(language(), rules_),
            .scene = view.scene,
            .shows_cursor = picking_,
            .walk = view.walk,
            .walk_name = text::line_name(language(), view)};
  }

  void write_panel(StudyPanel& panel) const override {
    const play::ReviewView view = reviewer_.view();
    const text::Caption caption = caption_of(view);
    if (view.review) {
      // The words come first; the graph has what they leave.
      constexpr int kOtherRows = 9;
      constexpr int kUsualCaptionRows = 7;
      const int words = std::max(kUsualCaptionRows, panel.rows_for(caption));
      write_graph(panel, view, std::min(panel.rows() - kOtherRows - words, 4));
      write_lessons(panel, view);
      panel.add_gap();
    }
    panel.add_caption(caption);
    if (view.thinking) panel.add_progress(view.thinking->progress.share);
    panel.set_keys(offers(panel, view));
  }

  [[nodiscard]] text::Caption caption_of(const play::ReviewView& view) const {
    if (!picking_ || view.focus == play::Focus::kRetry) return text::caption(language(), view);
    const auto side = player_name(language(), rules_, view.scene.position.to_move());
    return {session().say({"Why not here?", "下这里呢？"}),
            session().say({"Pick any point for {side}.", "替{side}任选一点。"}, {{"side", side}})};
  }

  void write_graph(StudyPanel& panel, const play::ReviewView& view, int height) const {
    if (height < 1) return;
    constexpr text::Message kExact{"{side}'s win rate", "{side}胜率"};
    constexpr text::Message kEstimated{"{side}'s estimated win rate", "{side}胜率（估计）"};
    const bool exact =
        std::ranges::none_of(view.review->graph, [](const coach::Evaluation& standing) {
          return standing.verdict == engine::Verdict::kUnknown;
        });
    panel.add_words(session().say(exact ? kExact : kEstimated,
                                  {{"side", player_name(language(), rules_, Side::kBlack)}}),
                    kMuted);
    for (Line& line : graph_lines(panel.canvas(), view, panel.columns(), height)) {
      panel.add(std::move(line));
    }
  }

  /// Three at a time, with the chosen one among them.
  void write_lessons(StudyPanel& panel, const play::ReviewView& view) const {
    const int count = static_cast<int>(view.lessons.size());
    const int shown = std::min(count, coach::kMostTurningPoints);
    const int first = std::clamp(view.lesson.value_or(0) - 1, 0, count - shown);
    for (int i = first; i < first + shown; ++i) {
      const bool chosen = i == view.lesson;
      const Key key = i < 9 ? '1' + i : 0;
      const Span number{
          (chosen ? panel.canvas().glyph("▸", ">") : " ") + std::to_string(i + 1) + " ",
          chosen ? kSelected : kAccent, key};
      const bool has_more = i == first + shown - 1 && i < count - 1;
      const Span more{has_more ? panel.canvas().glyph("↓", "v") : " ", chosen ? kSelected : kAccent,
                      kDown};
      const int room = panel.columns() - width_of({number, more});
      const auto label = wrap(text::lesson_label(language(), view.lessons[i]), room).front();
      panel.add({number, {pad_right(label, room), chosen ? kSelected : kPlain, key}, more});
    }
  }

  [[nodiscard]] std::vector<StudyPanel::Offer> offers(const StudyPanel& panel,
                                                      const play::ReviewView& view) const {
    if (picking_) {
      return {panel.arrows("↑↓←→", "WASD", 0, {"move", "移动"}),
              {kEnter, {"pick", "选定"}, "Enter"}};
    }
    std::vector<StudyPanel::Offer> keys{panel.arrows("←→", "A D", kRight, {"step", "逐手"})};
    if (!view.review) return keys;
    if (view.focus == play::Focus::kGame && !view.lessons.empty()) {
      keys.push_back(panel.arrows("↑↓", "W S", kDown, {"mistakes", "看失误"}));
    } else if (view.focus != play::Focus::kGame) {
      keys.push_back({'g', {"the game", "浏览对局"}});
    }
    if (view.lesson) keys.push_back({'t', {"try again", "再试一次"}});
    if (view.focus == play::Focus::kRetry) {
      keys.push_back({'b', {"the answer", "看答案"}});
    } else if (view.finding && !view.finding->better_line.empty()) {
      keys.push_back({'b', view.branch == play::Branch::kBetter
                               ? text::Message{"other line", "原来的变化"}
                               : text::Message{"better line", "更好的变化"}});
    }
    keys.push_back({'y', {"why not here?", "下这里呢？"}});
    keys.push_back({'o', {"save SGF", "导出 SGF"}});
    if (keys.size() < 6) keys.push_back({'x', {"analyse", "分析"}});
    return keys;
  }

  Route obey(const Input& input) override {
    const play::ReviewView view = reviewer_.view();
    if (input.key == kEscape) return go_back_from(view);
    if (input.key == 'x') return go_to(analysis_page(session(), view.scene.position));
    const bool steers = any_step(input.key) != Point{} || input.key == kEnter || input.key == ' ';
    if (input.key == kPick || (picking_ && steers)) {
      if (steer(input, rules_) && explain(reviewer_.pick(cursor()), rules_)) picking_ = false;
    } else if (input.key == 't' || input.key == 'y') {
      begin_picking(view, input.key == 't');
    } else if (input.key == 'o') {
      save_sgf(view);
    } else if (const auto reply = navigate(view, input.key); reply && explain(*reply, rules_)) {
      picking_ = false;
    }
    return {};
  }

  Route go_back_from(const play::ReviewView& view) {
    if (std::exchange(picking_, false) && view.focus != play::Focus::kRetry) return {};
    return reviewer_.back() ? Route{} : go_back();
  }

  void begin_picking(const play::ReviewView& view, bool retries) {
    if (retries) {
      if (!explain(reviewer_.try_again(), rules_)) return;
    } else if (!view.review) {
      explain(play::deny(play::Obstacle::kBusy), rules_);
      return;
    } else if (view.focus == play::Focus::kRetry) {
      reviewer_.back();
    }
    const bool asked_before =
        view.focus == play::Focus::kRetry || view.focus == play::Focus::kWhyNot;
    if (!asked_before) bring_cursor_to(reviewer_.view().scene.position);
    picking_ = true;
  }

  /// Empty if the key does not move about the review.
  [[nodiscard]] std::optional<play::Reply> navigate(const play::ReviewView& view, Key key) {
    const int lessons = static_cast<int>(view.lessons.size());
    if (key >= '1' && key <= '9') return reviewer_.show_lesson(key - '1');
    if (const int rows = any_step(key).y; rows != 0 && lessons > 0) {
      return reviewer_.show_lesson(view.lesson ? (*view.lesson + rows + lessons) % lessons : 0);
    }
    if (key == 'g') return reviewer_.go_to(view.lesson ? view.ply + 1 : view.ply);
    if (key == 'b' && view.focus == play::Focus::kRetry) return reviewer_.show_lesson(*view.lesson);
    if (key == 'b') {
      using enum play::Branch;
      return reviewer_.follow(view.branch == kBetter ? kPlayed : kBetter);
    }
    if (key >= kFirstPly && key < kFirstStep) return reviewer_.go_to(key - kFirstPly);
    if (view.focus == play::Focus::kGame && (key == kHome || key == kEnd)) {
      return reviewer_.go_to(key == kHome ? 0
                                          : static_cast<int>(view.game.position().moves().size()));
    }
    const auto step = step_for(key == ' ' || key == kEnter ? kRight : key, view.walk);
    if (!step) return std::nullopt;
    return reviewer_.step_by(*step - view.walk.step);
  }

  void save_sgf(const play::ReviewView& view) {
    if (!view.review) {
      explain(play::deny(play::Obstacle::kBusy), rules_);
      return;
    }
    if (file_.empty()) file_ = play::fresh_sgf_path(session().study.folder / "reviews");
    const auto path = printable(file_.string());
    if (const auto saved = os::replace_file(file_, text::annotated_sgf(language(), view))) {
      session().tell(session().say({"Saved as {path}", "已保存到 {path}"}, {{"path", path}}));
    } else {
      session().refuse(
          session().say({"Cannot save ({cause}): {path}", "无法保存（{cause}）：{path}"},
                        {{"cause", text::describe(language(), saved.error())}, {"path", path}}));
    }
  }

  RuleSet rules_;
  play::Reviewer reviewer_;
  /// While it is set the arrows move the cursor; otherwise they move through the review.
  bool picking_ = false;
  bool has_told_news_ = false;
  std::filesystem::path file_;
};

}  // namespace

std::unique_ptr<Page> review_page(Session& session, const play::Game& game) {
  return std::make_unique<ReviewPage>(session, game);
}

}  // namespace inarow::terminal
