#include "front/terminal/study_page.hpp"
#include "text/lesson_text.hpp"
#include "text/study_text.hpp"

namespace inarow::terminal {
namespace {

class LessonPage final : public StudyPage {
 public:
  explicit LessonPage(Ui& ui) : StudyPage(ui, HelpTopic::kLessons) {
    bring_cursor_to(view().scene.position);
  }

  void update() override {
    const auto error = view().book_error;
    if (error && !std::exchange(has_warned_, true)) ui().warn(describe(language(), *error));
  }

 private:
  [[nodiscard]] play::LessonView view() const { return ui().view<play::LessonView>(); }
  [[nodiscard]] bool goes_on() const { return ui().session.view().allows<session::NextBoard>(); }

  [[nodiscard]] Sheet sheet() const override {
    const auto view = this->view();
    return {.title = text::lesson_title(language(), view.lesson),
            .detail = text::lesson_place(language(), view),
            .scene = view.scene,
            .shows_cursor = view.stage == play::PuzzleStage::kSolving};
  }

  void write_panel(StudyPanel& panel) const override {
    const auto view = this->view();
    const Position& start = view.puzzle->position;
    panel.add({stone_sample(panel.canvas(), start.rules(), start.to_move()),
               {" " + ui().say(tr("You")), kStrong}});
    panel.add_gap();
    panel.add_caption(text::caption(language(), view));
    panel.add_gap();
    const StudyPanel::Offer list{'c', tr("all lessons")};
    if (view.stage == play::PuzzleStage::kSolving) {
      return panel.set_keys({panel.arrows("↑↓←→", "WASD", 0, tr("move")),
                             {kEnter, tr("place"), "Enter"},
                             {'h', tr("hint")},
                             list});
    }
    const text::Message onward = view.stage == play::PuzzleStage::kWrong ? tr("Try again")
                                 : goes_on()                             ? tr("in a lesson", "Next")
                                                                         : tr("Play a game");
    panel.add({{" Enter ", kSelected, kEnter}, {" " + ui().say(onward), kStrong, kEnter}});
    panel.set_keys({list});
  }

  [[nodiscard]] Route route_for(Key key) const override {
    return key == 'c' ? list_lessons(ui(), view()) : Route{};
  }

  void handle(const Input& input) override {
    const auto view = this->view();
    if (input.key == kEscape) {
      apply(session::Back{});
    } else if (input.key == 'h') {
      apply(session::Hint{});
    } else if (input.key == 't') {
      apply(session::TryAgain{});
    } else if (view.stage == play::PuzzleStage::kSolving) {
      if (steer(input, view.scene.position.rules())) apply(session::Place{cursor()});
    } else if (input.key == kEnter || input.key == ' ' || input.key == kPick) {
      go_on(view.stage);
    }
  }

  void go_on(play::PuzzleStage stage) {
    if (stage == play::PuzzleStage::kWrong) {
      apply(session::TryAgain{});
    } else if (!goes_on()) {
      apply(ui().profile().first_game());
    } else if (apply(session::NextBoard{})) {
      bring_cursor_to(view().scene.position);
    }
  }

  bool has_warned_ = false;
};

}  // namespace

std::unique_ptr<Page> lesson_page(Ui& ui) { return std::make_unique<LessonPage>(ui); }

}  // namespace inarow::terminal
