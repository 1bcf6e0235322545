#include "front/console/lettered_board.hpp"
#include "front/console/practice.hpp"
#include "front/console/typed.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/play_text.hpp"
#include "text/puzzle_text.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kPuzzleWords =
    tr("Name a point, such as h8, or type hint, solution, again, next, remove, glossary or quit.");

class PuzzleTalk {
 public:
  explicit PuzzleTalk(const Console& console) : console_(console), language_(console.language()) {}

  void run() {
    console_.print(kPuzzleWords);
    introduce();
    while (true) {
      const auto view = this->view();
      if (view.book_error && !std::exchange(has_warned_, true)) {
        console_.print(describe(language_, *view.book_error));
      }
      if (!view.puzzle) return;
      const auto line = console_.ask(say(language_, tr("Your move: ")));
      if (!line || is_word(*line, kQuitWord) || line == "exit") return;
      handle(view.scene.position.rules(), *line);
    }
  }

 private:
  [[nodiscard]] play::PuzzleView view() const { return console_.view<play::PuzzleView>(); }

  void introduce() const {
    const auto view = this->view();
    if (!view.puzzle) return console_.print(caption(language_, view).title);
    const Position& start = view.puzzle->position;
    console_.print(tr("\n{game}; {tally}"), {{"game", game_title(language_, start.rules())},
                                             {"tally", describe(language_, view.tally)}});
    console_.print(lettered_board(view.scene));
    console_.print(tr("{task}. You are {letter}."),
                   {{"task", text::puzzle_task(language_, *view.puzzle)},
                    {"letter", std::string(1, letter_of(start.to_move()))}});
    console_.print(text::grade_title(language_, view.puzzle->grade));
  }

  void handle(const RuleSet& rules, std::string_view line) {
    if (console_.look_up(line)) return;
    if (is_word(line, tr("command", "remove"))) {
      if (console_.apply(session::RemovePuzzle{})) introduce();
      return;
    }
    if (is_word(line, tr("next"))) return go_on();
    if (is_word(line, tr("again")) && console_.apply(session::TryAgain{})) return introduce();
    if (is_word(line, tr("solution")) && console_.apply(session::ShowSolution{})) {
      print_walk();
      console_.print(text::caption(language_, view()).body);
      return go_on();
    }
    if (is_word(line, tr("hint"))) return console_.give_hint<play::PuzzleView>();
    std::string_view rest = line;
    const auto point = take_move_name(rules, rest);
    if (!point || !rest.empty()) return console_.print(kPuzzleWords);
    if (!console_.apply(session::Place{*point}, line)) return;
    console_.session.update();
    if (!console_.stop.stop_requested()) print_reply();
  }

  void print_reply() {
    const auto view = this->view();
    console_.print(lettered_board(view.scene));
    console_.print(text::describe(language_, *view.puzzle, view.reply.value()));
    if (view.stage == play::PuzzleStage::kSolved) return go_on();
    if (view.stage != play::PuzzleStage::kWrong) return;
    print_walk();
    if (!console_.apply(session::TryAgain{})) return;
    console_.print(tr("That move is taken back; try another."));
    console_.print(lettered_board(this->view().scene));
  }

  void print_walk() const {
    const auto view = this->view();
    if (view.stage == play::PuzzleStage::kWrong && view.walk.length() < 2) return;
    const auto& moves = view.walk.line.empty() ? view.puzzle->solution : view.walk.line;
    console_.print(tr("{name}: {moves}"), {{"name", text::line_name(language_, view)},
                                           {"moves", move_names(view.walk.start.rules(), moves)}});
  }

  void go_on() {
    console_.apply(session::NextPuzzle{});
    introduce();
  }

  const Console& console_;
  text::Language language_;
  bool has_warned_ = false;
};

}  // namespace

void run_puzzles(const Console& console) { PuzzleTalk(console).run(); }

}  // namespace inarow::console
