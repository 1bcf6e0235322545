#include "front/console/puzzles.hpp"

#include <fmt/core.h>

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

constexpr text::Message kPuzzleWords{
    "Name a point, such as h8, or type hint, solution, again, next or quit.",
    "请输入点的名称，如 h8；也可以输入 提示、答案、重来、下一题 或 退出。"};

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
  PuzzleTalk(const Dialogue& dialogue, play::Puzzler& puzzler)
      : dialogue_(dialogue), language_(dialogue.language), puzzler_(puzzler) {}

  void run() {
    dialogue_.print(kPuzzleWords);
    introduce();
    while (true) {
      const play::PuzzleView view = puzzler_.view();
      if (view.book_error && !std::exchange(has_warned_, true)) {
        dialogue_.print(describe(language_, *view.book_error));
      }
      if (!view.puzzle) return;
      const auto line = dialogue_.ask(say(language_, {"Your move: ", "请落子："}));
      if (!line || is_word(*line, kQuitWord) || line == "exit") return;
      obey(view.scene.position.rules(), *line);
    }
  }

 private:
  void introduce() const {
    const play::PuzzleView view = puzzler_.view();
    if (!view.puzzle) return dialogue_.print(caption(language_, view).title);
    const Position& start = view.puzzle->position;
    dialogue_.print({"\n{game}; {tally}", "\n{game}；{tally}"},
                    {{"game", game_title(language_, start.rules())},
                     {"tally", describe(language_, view.tally)}});
    dialogue_.print(lettered_board(view.scene));
    dialogue_.print({"{task} You are {letter}.", "{task}你执 {letter}。"},
                    {{"task", puzzle_prompt(language_, *view.puzzle)},
                     {"letter", std::string(1, letter_of(start.rules(), start.to_move()))}});
  }

  void obey(const RuleSet& rules, std::string_view line) {
    if (is_word(line, {"next", "下一题"})) return go_on();
    if (is_word(line, {"again", "重来"}) && puzzler_.try_again()) return introduce();
    if (is_word(line, {"solution", "答案"}) && puzzler_.show_solution()) {
      print_walk();
      return go_on();
    }
    if (is_word(line, {"hint", "提示"}) && puzzler_.ask_for_hint()) {
      puzzler_.update();
      if (const auto hint = puzzler_.view().hint) dialogue_.print(text::describe(language_, *hint));
      return;
    }
    std::string_view rest = line;
    const auto point = take_move_name(rules, rest);
    if (!point || !rest.empty()) return dialogue_.print(kPuzzleWords);
    if (const auto placed = puzzler_.place(*point); !placed) {
      return dialogue_.print(describe(language_, rules, placed.error(), line));
    }
    puzzler_.update();
    print_reply();
  }

  void print_reply() {
    const play::PuzzleView view = puzzler_.view();
    dialogue_.print(lettered_board(view.scene));
    dialogue_.print(describe(language_, view.reply.value()));
    if (view.stage == play::PuzzleStage::kSolved) return go_on();
    if (view.stage != play::PuzzleStage::kWrong) return;
    print_walk();
    if (!puzzler_.try_again()) return;
    dialogue_.print(
        text::Message{"That move is taken back; try another.", "这手已撤回，请再试一次。"});
    dialogue_.print(lettered_board(puzzler_.view().scene));
  }

  void print_walk() const {
    const play::PuzzleView view = puzzler_.view();
    dialogue_.print({"{name}: {moves}", "{name}：{moves}"},
                    {{"name", text::line_name(language_, view)},
                     {"moves", move_names(view.walk.start.rules(), view.walk.line)}});
  }

  void go_on() {
    puzzler_.next();
    introduce();
  }

  const Dialogue& dialogue_;
  text::Language language_;
  play::Puzzler& puzzler_;
  bool has_warned_ = false;
};

}  // namespace

void run_puzzles(const Dialogue& dialogue, play::Puzzler& puzzler) {
  PuzzleTalk(dialogue, puzzler).run();
}

}  // namespace inarow::console
