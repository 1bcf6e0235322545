#include <algorithm>
#include <span>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"
#include "text/glossary.hpp"

namespace inarow::terminal {
namespace {

using HelpRow = text::Explanation;

/// A key or a sign that looks the same in every language.
constexpr text::Message as_it_is(std::string_view sign) {
  return text::Message(text::Message::Source{.english = sign});
}

constexpr HelpRow kGlossaryHelp{as_it_is("/"), tr("the glossary, at the terms on the screen")};

constexpr HelpRow kGameHelp[] = {
    {tr("W A S D, Space"), tr("move and place: player 1")},
    {tr("Arrows, Enter"), tr("player 2; against the computer both sets work")},
    {tr("Mouse"), tr("click a point, or a key in the panel")},
    {tr("u, r"), tr("undo and redo, without limit")},
    {as_it_is("h"), tr("hint in three steps: what to look for, where, the move (*)")},
    kGlossaryHelp,
    {as_it_is("t"), tr("teaching mode: a warning before a move that loses at once")},
    {tr("e, x"), tr("review the game; analyse this position")},
    {as_it_is("m"), tr("make the computer move now")},
    {as_it_is("v"), tr("scores as a heat map from 1 to 9, and the shapes at the cursor")},
    {as_it_is("#"), tr("move numbers on or off")},
    {as_it_is("c"), tr("swap sides")},
    {as_it_is("g"), tr("resign (undo takes it back)")},
    {as_it_is("p  ="), tr("pass; offer a draw, between two people")},
    {as_it_is("A  a"), tr("a fifth move on offer, and a point that is like it")},
    {as_it_is("n"), tr("new game; this one stays in Past games")},
    {as_it_is("b"), tr("sound on or off")},
    {as_it_is("l"), tr("choose a language")},
    {as_it_is("Esc"), tr("leave; every move is already saved")},
    {as_it_is("[ ]  ( )"), tr("the cursor, and the last move")},
    {as_it_is("{forbidden}"),
     tr("forbidden for Black in renju: double three, double four or overline")},
};

constexpr HelpRow kPickingHelp{tr("Arrows, Enter"),
                               tr("move the cursor and place; also W A S D, Space and the mouse")};
constexpr HelpRow kLanguageHelp{tr("#, l"), tr("move numbers; language")};
constexpr HelpRow kSignsHelp{as_it_is("?  *"),
                             tr("a mistake, and a good move; the shapes named are lit up")};

constexpr HelpRow kAnalysisHelp[] = {
    kPickingHelp,
    {tr("1 to 9"), tr("play one of the best moves, which the board marks by number")},
    {as_it_is("+  -"), tr("more best moves, or fewer")},
    {tr("u, r"), tr("back and forward; Home and End go all the way")},
    {as_it_is("b"), tr("the tree of all the lines tried, with its own keys and help")},
    {as_it_is("y"), tr("why not here? The coach judges the point at the cursor")},
    {as_it_is("f"),
     tr("all defences: a number loses in so many moves, x in ten or more; o is not refuted")},
    {as_it_is("t"), tr("the threat: the opponent's forced win if you passed")},
    {as_it_is("v"), tr("the proof of a forced win: try any defence, and it is answered")},
    {as_it_is("p"), tr("set up: placing turns a point Black, White, then free")},
    {as_it_is("c"), tr("give the move to the other side")},
    {as_it_is("g"), tr("play on from here against the computer")},
    {as_it_is("n"), tr("clear the board; undo brings it back")},
    kLanguageHelp,
    {as_it_is("Esc"), tr("close an answer, or leave; nothing done here changes your game")},
    kGlossaryHelp,
    kSignsHelp,
    {as_it_is("62%"), tr("an estimate of the win rate of the side to move")},
};

constexpr HelpRow kTreeHelp[] = {
    {tr("Arrows, Enter"), tr("move the cursor; take the branch there, or add one")},
    {tr("u, r"), tr("back and forward; Home and End go all the way")},
    {as_it_is("[  ]"), tr("the branch before or after this one, at the last fork")},
    {as_it_is("PgUp  PgDn"), tr("scroll a long comment")},
    {tr("o, i"), tr("rotate and mirror the board")},
    {tr("m, x"), tr("make this the main line; delete this branch")},
    {as_it_is("z"), tr("undo the last edit")},
    {as_it_is("e"), tr("keep the engine's best line, or an open proof")},
    {as_it_is("k"), tr("keep the tree as a study, which saves every edit")},
    {as_it_is("b"), tr("back to the best moves")},
    kLanguageHelp,
    {as_it_is("a b c"), tr("on the board, the branches in their order")},
    {as_it_is("^ # o x \""), tr("the record's marks, and a label, which the panel spells out")},
    {as_it_is("*  ="), tr("in the tree, a comment; a move from another order or orientation")},
};

constexpr HelpRow kReviewHelp[] = {
    {tr("Up, Down, 1-9"), tr("choose a mistake; your own come first")},
    {tr("Left, Right"), tr("step through the refutation, or through the game")},
    {as_it_is("b"), tr("the better line, or the move played again")},
    {as_it_is("g"), tr("the game itself; Home, End and a click on the graph jump in it")},
    {as_it_is("t"), tr("try again with the answer hidden; any move that holds counts")},
    {tr("y, mouse"), tr("why not here? Pick any point, even a forbidden one")},
    {as_it_is("x"), tr("analyse the position shown")},
    {as_it_is("k"), tr("add the missed wins of a game from elsewhere to your puzzles")},
    {as_it_is("o"), tr("save the review as annotated SGF")},
    kLanguageHelp,
    {as_it_is("Esc"), tr("back; it also cancels a review under way")},
    kGlossaryHelp,
    kSignsHelp,
    {tr("proven"), tr("checked against every defence; all else is an estimate")},
};

constexpr HelpRow kPuzzleHelp[] = {
    kPickingHelp,
    {as_it_is("h"), tr("hint in three steps; the last counts as not solved")},
    {as_it_is("t"), tr("take back a wrong move, or begin again")},
    {as_it_is("g"), tr("give up and see the solution")},
    {tr("Left, Right"), tr("step through a refutation or the solution")},
    {as_it_is("n"), tr("next puzzle; one that you fail comes back, and a skip costs nothing")},
    {tr("c, m"), tr("choose the rule, and the length of the win")},
    {as_it_is("k, v"), tr("choose the kind, and the difficulty")},
    {as_it_is("o, f"), tr("only those from your games; only those that you failed")},
    {as_it_is("z"), tr("remove a puzzle that came from your games")},
    kGlossaryHelp,
    {as_it_is("x"), tr("analyse, once the puzzle is over")},
    kLanguageHelp,
    {as_it_is("Esc"), tr("leave; progress is already saved")},
    {tr("win in 2"), tr("your own moves, the winning one included; any forced win counts")},
};

constexpr HelpRow kLessonHelp[] = {
    kPickingHelp,
    {as_it_is("h"), tr("hint in three steps: what to look for, where, the move (*)")},
    {as_it_is("t"), tr("take back a wrong move, or begin again")},
    {as_it_is("c"), tr("all lessons")},
    kGlossaryHelp,
    kLanguageHelp,
    {as_it_is("Esc"), tr("leave; progress is already saved")},
};

std::span<const HelpRow> help_on(HelpTopic topic) {
  switch (topic) {
    case HelpTopic::kAnalysis: return kAnalysisHelp;
    case HelpTopic::kTree: return kTreeHelp;
    case HelpTopic::kReview: return kReviewHelp;
    case HelpTopic::kPuzzles: return kPuzzleHelp;
    case HelpTopic::kLessons: return kLessonHelp;
    case HelpTopic::kRules: return text::rules_in_brief();
    case HelpTopic::kGame: break;
  }
  return kGameHelp;
}

class HelpPage final : public Page {
 public:
  HelpPage(Ui& ui, HelpTopic topic) : ui_(ui), topic_(topic) {}

  /// A game waits, but the coach's work goes on behind the page.
  void enter() override {
    topic_ == HelpTopic::kGame ? ui_.session.pause() : ui_.session.unpause();
  }

  void draw(Canvas& canvas) override {
    constexpr int kKeyColumns = 16;
    const int width = std::min(canvas.area().width - 2, 78);
    std::vector<Line> lines;
    for (const auto& [keys, meaning] : help_on(topic_)) {
      auto name = ui_.say(keys, {{"forbidden", canvas.glyph("×", "!")}});
      for (const auto& part : wrap(ui_.say(meaning), width - kKeyColumns)) {
        lines.push_back({{pad_right(std::exchange(name, {}), kKeyColumns), kAccent}, {part}});
      }
    }
    const int count = static_cast<int>(lines.size());
    const Area page = canvas.area().middle(width, count + 4);
    const int visible = page.height - 4;
    top_ = std::clamp(top_, 0, count - visible);
    canvas.write({page.x, page.y}, ui_.say(topic_ == HelpTopic::kRules ? tr("Rules") : tr("Help")),
                 kStrong);
    for (int i = 0; i < visible; ++i) canvas.write({page.x, page.y + 2 + i}, lines[top_ + i]);
    Line foot =
        ui_.legend(kEscape, "Esc", tr("back")) + ui_.legend(kGlossaryKey, "/", tr("glossary"));
    if (visible < count) foot = foot + ui_.legend(kDown, canvas.glyph("↑↓", "W S"), tr("scroll"));
    canvas.write({page.x, page.y + page.height - 1}, foot);
  }

  Route press(const Input& input) override {
    if (input.key == kEscape || input.key == kEnter || input.key == ' ' || input.key == '?') {
      return go_back();
    }
    if (input.key == kGlossaryKey) return go_to(glossary_page(ui_));
    top_ += any_step(input.key).y;
    return {};
  }

 private:
  Ui& ui_;
  HelpTopic topic_;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> help_page(Ui& ui, HelpTopic topic) {
  return std::make_unique<HelpPage>(ui, topic);
}

}  // namespace inarow::terminal
