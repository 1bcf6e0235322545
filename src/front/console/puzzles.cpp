#include "front/console/puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "front/console/typed.hpp"
#include "rules/notation.hpp"
#include "text/analysis_text.hpp"
#include "text/coaching_text.hpp"
#include "text/play_text.hpp"
#include "text/rules_text.hpp"
#include "text/study_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kPuzzleWords =
    tr("Name a point, such as h8, or type hint, solution, again, next or quit.");

/// As in the full-screen game's ASCII.
char letter_of(const RuleSet& rules, Side side) {
  return (side == Side::kBlack) == rules.is_tictactoe() ? 'X' : 'O';
}

char sign_on(const play::Scene& scene, Point point) {
  for (const Side side : kSides) {
    if (scene.position.at(point) == stone_of(side)) return letter_of(scene.position.rules(), side);
  }
  return std::ranges::count(scene.forbidden, point) > 0 ? '!' : '.';
}

/// With the names by which the coach calls the points, and the last move in brackets.
std::string lettered_board(const play::Scene& scene) {
  const RuleSet& rules = scene.position.rules();
  const Move last = scene.position.moves().empty() ? kPass : scene.position.moves().back();
  std::string board;
  for (int y = 0; y < rules.height(); ++y) {
    board += fmt::format("{:>2} ", rules.height() - y);
    for (int x = 0; x < rules.width(); ++x) {
      board += last == Point{x, y} ? '(' : last == Point{x - 1, y} ? ')' : ' ';
      board += sign_on(scene, {x, y});
    }
    board += last == Point{rules.width() - 1, y} ? ")\n" : "\n";
  }
  board += "   ";
  for (int x = 0; x < rules.width(); ++x) board += {' ', static_cast<char>('a' + x)};
  return board;
}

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
    console_.print(tr("{task} You are {letter}."),
                   {{"task", puzzle_prompt(language_, *view.puzzle)},
                    {"letter", std::string(1, letter_of(start.rules(), start.to_move()))}});
  }

  void handle(const RuleSet& rules, std::string_view line) {
    if (is_word(line, tr("next"))) return go_on();
    if (is_word(line, tr("again")) && console_.apply(session::TryAgain{})) return introduce();
    if (is_word(line, tr("solution")) && console_.apply(session::ShowSolution{})) {
      print_walk();
      return go_on();
    }
    if (is_word(line, tr("hint")) && console_.apply(session::Hint{})) {
      console_.session.update();
      if (const auto hint = view().hint) console_.print(text::describe(language_, *hint));
      return;
    }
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
    console_.print(describe(language_, view.reply.value()));
    if (view.stage == play::PuzzleStage::kSolved) return go_on();
    if (view.stage != play::PuzzleStage::kWrong) return;
    print_walk();
    if (!console_.apply(session::TryAgain{})) return;
    console_.print(tr("That move is taken back; try another."));
    console_.print(lettered_board(this->view().scene));
  }

  void print_walk() const {
    const auto view = this->view();
    console_.print(tr("{name}: {moves}"),
                   {{"name", text::line_name(language_, view)},
                    {"moves", move_names(view.walk.start.rules(), view.walk.line)}});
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
