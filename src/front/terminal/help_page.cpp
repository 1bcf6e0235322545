#include <algorithm>

#include "base/utf8.hpp"
#include "front/terminal/page.hpp"

namespace inarow::terminal {
namespace {

constexpr std::pair<text::Message, text::Message> kHelpRows[] = {
    {{"W A S D, Space", "W A S D、空格"}, {"move and place: player 1", "移动和落子：玩家1"}},
    {{"Arrows, Enter", "方向键、回车"},
     {"player 2; against the computer both sets work", "玩家2；与电脑对弈时两套键都可用"}},
    {{"Mouse", "鼠标"},
     {"click a point, or a key in the panel", "点击棋盘落子，或点击面板上的按键"}},
    {{"u, r", "u、r"}, {"undo and redo, without limit", "悔棋和重做，不限次数"}},
    {{"h", "h"}, {"hint: a good move, marked ?", "提示一步好棋，标为 ?"}},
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

class HelpPage final : public Page {
 public:
  explicit HelpPage(Session& session) : session_(session) {}

  void draw(Canvas& canvas) override {
    constexpr int kKeyColumns = 16;
    const int width = std::min(canvas.area().width - 2, 78);
    std::vector<Line> lines;
    for (const auto& [keys, meaning] : kHelpRows) {
      auto name = session_.say(keys, {{"forbidden", canvas.glyph("×", "!")}});
      for (const auto& part : wrap(session_.say(meaning), width - kKeyColumns)) {
        lines.push_back({{pad_right(std::exchange(name, {}), kKeyColumns), kAccent}, {part}});
      }
    }
    const int count = static_cast<int>(lines.size());
    const Area page = canvas.area().middle(width, count + 4);
    const int visible = page.height - 4;
    top_ = std::clamp(top_, 0, count - visible);
    canvas.write({page.x, page.y}, session_.say({"Help", "帮助"}), kStrong);
    for (int i = 0; i < visible; ++i) canvas.write({page.x, page.y + 2 + i}, lines[top_ + i]);
    Line foot = session_.legend(kEscape, "Esc", {"back to the game", "返回对局"});
    if (visible < count)
      foot = foot + session_.legend(kDown, canvas.glyph("↑↓", "W S"), {"scroll", "滚动"});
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
  Session& session_;
  int top_ = 0;
};

}  // namespace

std::unique_ptr<Page> help_page(Session& session) { return std::make_unique<HelpPage>(session); }

}  // namespace inarow::terminal
