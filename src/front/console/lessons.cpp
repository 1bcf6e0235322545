#include <fmt/format.h>

#include "coach/lessons.hpp"
#include "front/console/lettered_board.hpp"
#include "front/console/practice.hpp"
#include "front/console/typed.hpp"
#include "text/lesson_text.hpp"
#include "text/study_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kLessonHelp =
    tr("Name a point, such as b2, or type hint, lessons, lesson 3, glossary or quit.");

class LessonTalk {
 public:
  explicit LessonTalk(const Console& console) : console_(console), language_(console.language()) {}

  void run() {
    console_.print(kLessonHelp);
    introduce();
    for (bool has_warned = false; !is_over_;) {
      const auto line = console_.ask(say(language_, tr("Your move: ")));
      if (!line || is_word(*line, kQuitWord) || line == "exit") return;
      handle(*line);
      const auto error = view().book_error;
      if (error && !std::exchange(has_warned, true)) console_.print(describe(language_, *error));
    }
  }

 private:
  [[nodiscard]] play::LessonView view() const { return console_.view<play::LessonView>(); }

  void show() const {
    const auto view = this->view();
    const text::Caption told = caption(language_, view);
    console_.print(lettered_board(view.scene));
    console_.print(told.title);
    console_.print(told.body);
  }

  void introduce() const {
    const auto view = this->view();
    console_.print(tr("\n{game}; {tally}"), {{"game", text::lesson_title(language_, view.lesson)},
                                             {"tally", text::lesson_place(language_, view)}});
    show();
    if (view.puzzle->position.rules().is_tictactoe()) return;
    console_.print(tr("Black is {black} and White is {white}"), {{"black", "X"}, {"white", "O"}});
  }

  void list() const {
    for (int index = 0; const bool finished : view().finished) {
      const std::string title = text::lesson_title(language_, index);
      console_.print(fmt::format("{:>2} [{}] {}", ++index, finished ? 'x' : ' ', title));
    }
  }

  void handle(std::string_view line) {
    if (console_.look_up(line)) return;
    if (is_word(line, tr("command", "lessons")) || is_word(line, tr("command", "lesson")))
      return list();
    const auto lesson = coach::lesson_named(after_word(line, tr("command", "lesson")).value_or(""));
    if (lesson && console_.apply(session::Learn{lesson})) return introduce();
    if (is_word(line, tr("hint"))) return console_.give_hint<play::LessonView>();
    const auto typed = parse_point(view().scene.position.rules(), line);
    if (!typed) return console_.print(kLessonHelp);
    if (!console_.apply(session::Place{typed->point}, typed->name)) return;
    console_.session.update();
    if (!console_.stop.stop_requested()) answer();
  }

  void answer() {
    show();
    if (view().stage == play::PuzzleStage::kWrong && console_.apply(session::TryAgain{})) {
      console_.print(tr("That move is taken back; try another."));
      console_.print(lettered_board(view().scene));
    } else if (view().stage == play::PuzzleStage::kSolved) {
      is_over_ = !console_.apply(session::NextBoard{});
      if (!is_over_) introduce();
    }
  }

  const Console& console_;
  text::Language language_;
  bool is_over_ = false;
};

}  // namespace

void run_lessons(const Console& console) { LessonTalk(console).run(); }

}  // namespace inarow::console
