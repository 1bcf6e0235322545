#include <algorithm>
#include <span>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"

namespace inarow::terminal {
namespace {

using HelpRow = std::pair<text::Message, text::Message>;

constexpr HelpRow kGameHelp[] = {
    {{"W A S D, Space", "W A S D、空格"}, {"move and place: player 1", "移动和落子：玩家1"}},
    {{"Arrows, Enter", "方向键、回车"},
     {"player 2; against the computer both sets work", "玩家2；与电脑对弈时两套键都可用"}},
    {{"Mouse", "鼠标"},
     {"click a point, or a key in the panel", "点击棋盘落子，或点击面板上的按键"}},
    {{"u, r", "u、r"}, {"undo and redo, without limit", "悔棋和重做，不限次数"}},
    {{"h", "h"},
     {"hint in three steps: what to look for, where, the move (*)",
      "分三步提示：思路、范围、着法（标为 *）"}},
    {{"e, x", "e、x"}, {"review the game; analyse this position", "复盘本局；分析当前局面"}},
    {{"m", "m"}, {"make the computer move now", "让电脑立即落子"}},
    {{"v", "v"},
     {"scores as a heat map from 1 to 9, and the shapes at the cursor",
      "用 1 到 9 的热力图显示评分，并列出光标处的棋形"}},
    {{"#", "#"}, {"move numbers on or off", "显示或隐藏手数"}},
    {{"c", "c"}, {"swap sides", "交换双方"}},
    {{"g", "g"}, {"resign (undo takes it back)", "认输（可以悔棋撤回）"}},
    {{"n", "n"}, {"new game; this one stays in Past games", "新开一局，本局留在历史对局中"}},
    {{"b", "b"}, {"sound on or off", "打开或关闭声音"}},
    {{"l", "l"}, {"English or Chinese", "切换中英文"}},
    {{"Esc", "Esc"}, {"leave; every move is already saved", "离开，每一手都已保存"}},
    {{"[ ]  ( )", "[ ]  ( )"}, {"the cursor, and the last move", "光标和上一手"}},
    {{"{forbidden}", "{forbidden}"},
     {"forbidden for Black in renju: double three, double four or overline",
      "连珠中黑方的禁手：三三、四四或长连"}},
};

constexpr HelpRow kPickingHelp{{"Arrows, Enter", "方向键、回车"},
                               {"move the cursor and place; also W A S D, Space and the mouse",
                                "移动光标和落子；也可用 W A S D、空格或鼠标"}};
constexpr HelpRow kLanguageHelp{{"#, l", "#、l"},
                                {"move numbers; English or Chinese", "显示手数；切换中英文"}};
constexpr HelpRow kSignsHelp{{"?  *", "?  *"},
                             {"a mistake, and a good move; the shapes named are lit up",
                              "失误和好点；提到的棋形会高亮显示"}};

constexpr HelpRow kAnalysisHelp[] = {
    kPickingHelp,
    {{"1 to 4", "1 至 4"},
     {"play one of the best moves, which the board marks by number",
      "下出推荐的着法，棋盘上以数字标出"}},
    {{"u, r", "u、r"},
     {"undo and redo; Home and End go all the way", "后退和前进；Home、End 跳到两端"}},
    {{"y", "y"},
     {"why not here? The coach judges the point at the cursor", "下这里呢？教练评判光标所在的点"}},
    {{"p", "p"},
     {"set up: placing turns a point Black, White, then free",
      "摆棋：每按一次，该点依次变为黑子、白子、空点"}},
    {{"c", "c"}, {"give the move to the other side", "改由另一方先行"}},
    {{"g", "g"}, {"play on from here against the computer", "从这里开始与电脑对弈"}},
    {{"n", "n"}, {"clear the board; undo brings it back", "清空棋盘，可以后退恢复"}},
    kLanguageHelp,
    {{"Esc", "Esc"},
     {"leave; nothing done here changes your game", "离开，这里的操作不会改变对局"}},
    kSignsHelp,
    {{"62%", "62%"}, {"an estimate of the win rate of the side to move", "先行一方胜率的估计值"}},
};

constexpr HelpRow kReviewHelp[] = {
    {{"Up, Down, 1-9", "上、下、1-9"},
     {"choose a mistake; the one that lost the game is first", "选择一处失误，败着排在最前"}},
    {{"Left, Right", "左、右"},
     {"step through the refutation, or through the game", "逐手演示变化或对局"}},
    {{"b", "b"}, {"the better line, or the move played again", "在更好的变化和实战着法之间切换"}},
    {{"g", "g"},
     {"the game itself; Home, End and a click on the graph jump in it",
      "浏览对局；Home、End 或点击胜率图可以跳转"}},
    {{"t", "t"},
     {"try again with the answer hidden; any move that holds counts",
      "隐藏答案再试一次，守得住的着法都算对"}},
    {{"y, mouse", "y、鼠标"},
     {"why not here? Pick any point, even a forbidden one",
      "下这里呢？可以问任何一点，包括禁手点"}},
    {{"x", "x"}, {"analyse the position shown", "分析当前显示的局面"}},
    {{"o", "o"}, {"save the review as annotated SGF", "把复盘保存为带评注的 SGF"}},
    kLanguageHelp,
    {{"Esc", "Esc"},
     {"back; it also cancels a review under way", "返回，也可以取消正在进行的复盘"}},
    kSignsHelp,
    {{"proven", "已证明"},
     {"checked against every defence; all else is an estimate", "验证过所有防守；其余都是估计"}},
};

constexpr HelpRow kPuzzleHelp[] = {
    kPickingHelp,
    {{"h", "h"},
     {"hint in three steps; the last counts as not solved", "分三步提示，看了第三步则不算解出"}},
    {{"t", "t"}, {"take back a wrong move, or begin again", "撤回错着，或从头再来"}},
    {{"g", "g"}, {"give up and see the solution", "放弃并查看答案"}},
    {{"Left, Right", "左、右"},
     {"step through a refutation or the solution", "逐手演示对方的应对或答案"}},
    {{"n", "n"},
     {"next puzzle; one that you skip or fail comes back", "下一题；跳过或做错的题以后还会再出"}},
    {{"c, m", "c、m"}, {"choose the rule, and the length of the win", "选择规则和取胜步数"}},
    {{"x", "x"}, {"analyse, once the puzzle is over", "做完后分析局面"}},
    kLanguageHelp,
    {{"Esc", "Esc"}, {"leave; progress is already saved", "离开，进度已保存"}},
    {{"win in 2", "2 步取胜"},
     {"your own moves, the winning one included; any forced win counts",
      "指己方的手数，含最后一手；任何必胜的下法都算对"}},
};

std::span<const HelpRow> help_on(HelpTopic topic) {
  switch (topic) {
    case HelpTopic::kAnalysis: return kAnalysisHelp;
    case HelpTopic::kReview: return kReviewHelp;
    case HelpTopic::kPuzzles: return kPuzzleHelp;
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
    canvas.write({page.x, page.y}, ui_.say({"Help", "帮助"}), kStrong);
    for (int i = 0; i < visible; ++i) canvas.write({page.x, page.y + 2 + i}, lines[top_ + i]);
    Line foot = ui_.legend(kEscape, "Esc", {"back", "返回"});
    if (visible < count)
      foot = foot + ui_.legend(kDown, canvas.glyph("↑↓", "W S"), {"scroll", "滚动"});
    canvas.write({page.x, page.y + page.height - 1}, foot);
  }

  Route press(const Input& input) override {
    if (input.key == kEscape || input.key == kEnter || input.key == ' ' || input.key == '?') {
      return go_back();
    }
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
