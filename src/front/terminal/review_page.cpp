#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/graph.hpp"
#include "front/terminal/study_page.hpp"
#include "text/analysis_text.hpp"
#include "text/rules_text.hpp"

namespace inarow::terminal {
namespace {

class ReviewPage final : public StudyPage {
 public:
  explicit ReviewPage(Ui& ui) : StudyPage(ui, HelpTopic::kReview), rules_(view().game.rules()) {}

  void update() override {
    const auto view = this->view();
    if (!view.review || std::exchange(has_told_news_, true)) return;
    ui().tell(text::puzzle_news(language(), view));
    if (view.offered_puzzles > 0)
      ui().tell(ui().say(tr("Press k to add the missed wins to your puzzles")));
  }

 private:
  [[nodiscard]] play::ReviewView view() const { return ui().view<play::ReviewView>(); }

  [[nodiscard]] Sheet sheet() const override {
    const auto view = this->view();
    return {.title = ui().say(tr("Review")),
            .detail = game_title(language(), rules_),
            .scene = view.scene,
            .shows_cursor = picking_,
            .walk = view.walk,
            .walk_name = text::line_name(language(), view)};
  }

  void write_panel(StudyPanel& panel) const override {
    const auto view = this->view();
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
    if (view.thinking) panel.add_progress(view.thinking->share);
    panel.set_keys(offers(panel, view));
  }

  [[nodiscard]] text::Caption caption_of(const play::ReviewView& view) const {
    if (!picking_ || view.focus == play::Focus::kRetry) return text::caption(language(), view);
    const auto side = player_name(language(), rules_, view.scene.position.to_move());
    return {ui().say(tr("Why not here?")),
            ui().say(tr("Pick any point for {side}."), {{"side", side}})};
  }

  void write_graph(StudyPanel& panel, const play::ReviewView& view, int height) const {
    if (height < 1) return;
    constexpr text::Message kExact = tr("{side}'s win rate");
    constexpr text::Message kEstimated = tr("{side}'s estimated win rate");
    const bool exact =
        std::ranges::none_of(view.review->graph, [](const coach::Evaluation& standing) {
          return standing.verdict == engine::Verdict::kUnknown;
        });
    panel.add_words(ui().say(exact ? kExact : kEstimated,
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
      return {panel.arrows("↑↓←→", "WASD", 0, tr("move")), {kEnter, tr("pick"), "Enter"}};
    }
    std::vector<StudyPanel::Offer> keys{panel.arrows("←→", "A D", kRight, tr("step"))};
    if (!view.review) return keys;
    if (view.focus == play::Focus::kGame && !view.lessons.empty()) {
      keys.push_back(panel.arrows("↑↓", "W S", kDown, tr("mistakes")));
    } else if (view.focus != play::Focus::kGame) {
      keys.push_back({'g', tr("the game")});
    }
    if (view.lesson) keys.push_back({'t', tr("try again")});
    if (view.focus == play::Focus::kRetry) {
      keys.push_back({'b', tr("the answer")});
    } else if (view.finding && !view.finding->better_line.empty()) {
      keys.push_back(
          {'b', view.branch == play::Branch::kBetter ? tr("other line") : tr("better line")});
    }
    keys.push_back({'y', tr("why not here?")});
    keys.push_back({'o', tr("save SGF")});
    if (keys.size() < 6) keys.push_back({'x', tr("analyse")});
    return keys;
  }

  void handle(const Input& input) override {
    const auto view = this->view();
    const bool steers = any_step(input.key) != Point{} || input.key == kEnter || input.key == ' ';
    if (input.key == kEscape) {
      go_back_from(view.focus);
    } else if (input.key == 'x') {
      apply(session::Analyse{});
    } else if (input.key == kPick || (picking_ && steers)) {
      if (steer(input, rules_) && apply(session::Place{cursor()})) picking_ = false;
    } else if (input.key == 't' || input.key == 'y') {
      begin_picking(view, input.key == 't');
    } else if (input.key == 'o') {
      save_sgf();
    } else if (input.key == 'k') {
      if (apply(session::KeepPuzzles{})) ui().tell(text::puzzle_news(language(), this->view()));
    } else if (const auto command = navigate(view, input.key); command && apply(*command)) {
      picking_ = false;
    }
  }

  void go_back_from(play::Focus focus) {
    const bool was_picking = std::exchange(picking_, false);
    if (focus == play::Focus::kRetry) {
      apply(session::ShowAnswer{});
    } else if (!was_picking) {
      focus == play::Focus::kWhyNot ? apply(session::CloseQuestion{}) : apply(session::Back{});
    }
  }

  void begin_picking(const play::ReviewView& view, bool retries) {
    if (retries) {
      if (!apply(session::TryAgain{})) return;
    } else if (!view.review) {
      return ui().refuse(ui().session.describe(play::CommandError{play::CommandErrorKind::kBusy}));
    } else if (view.focus == play::Focus::kRetry) {
      apply(session::ShowAnswer{});
    }
    const bool asked_before =
        view.focus == play::Focus::kRetry || view.focus == play::Focus::kWhyNot;
    if (!asked_before) bring_cursor_to(this->view().scene.position);
    picking_ = true;
  }

  /// Empty if the key does not move about the review.
  [[nodiscard]] static std::optional<session::Command> navigate(const play::ReviewView& view,
                                                                Key key) {
    const int lessons = static_cast<int>(view.lessons.size());
    if (key >= '1' && key <= '9') return session::ShowLesson{key - '1'};
    if (const int rows = any_step(key).y; rows != 0 && lessons > 0) {
      return session::ShowLesson{view.lesson ? (*view.lesson + rows + lessons) % lessons : 0};
    }
    if (key == 'g') return session::ShowMove{view.lesson ? view.ply + 1 : view.ply};
    if (key == 'b' && view.focus == play::Focus::kRetry) return session::ShowAnswer{};
    if (key == 'b' && view.branch == play::Branch::kBetter) return session::ShowPlayed{};
    if (key == 'b') return session::ShowBetter{};
    if (key >= kFirstPly && key < kFirstStep) return session::ShowMove{key - kFirstPly};
    if (view.focus == play::Focus::kGame && (key == kHome || key == kEnd)) {
      return session::ShowMove{
          key == kHome ? 0 : static_cast<int>(view.game.position().moves().size())};
    }
    return step_for(key == ' ' || key == kEnter ? kRight : key, view.walk);
  }

  void save_sgf() {
    if (!apply(session::SaveReview{})) return;
    ui().tell(ui().say(tr("Saved as {path}"),
                       {{"path", printable(ui().session.view().review_file.string())}}));
  }

  RuleSet rules_;
  /// While it is set the arrows move the cursor; otherwise they move through the review.
  bool picking_ = false;
  bool has_told_news_ = false;
};

}  // namespace

std::unique_ptr<Page> review_page(Ui& ui) { return std::make_unique<ReviewPage>(ui); }

}  // namespace inarow::terminal
