#include "front/console/table.hpp"

#include <fmt/core.h>

#include <ostream>

#include "front/console/board_lines.hpp"
#include "front/console/typed.hpp"
#include "rules/notation.hpp"
#include "text/play_text.hpp"

namespace inarow::console {
namespace {

constexpr text::Message kTableHelp{
    "Type a row and a column, counted from 1 at the top left: 2 3 or 2,3.\n"
    "Or name the point, with a1 at the bottom left: c2. Or type one of these:\n"
    "  undo, redo   take a turn back, or bring it back\n"
    "  hint         what to look for; again for where, and again for the move\n"
    "  swap         change sides\n"
    "  resign       give this game up\n"
    "  menu, quit   go to the menu, or leave; the game is saved",
    "请输入行号和列号，从左上角的 1 数起，如 2 3 或 2,3。\n"
    "也可以输入点的名称（a1 在左下角），如 c2。还可以输入：\n"
    "  悔棋（undo）、重做（redo）  撤回一个回合，或恢复它\n"
    "  提示（hint）                提示思路；再输入则提示范围，然后是着法\n"
    "  换边（swap）                交换双方\n"
    "  认输（resign）              放弃这一局\n"
    "  菜单（menu）、退出（quit）  回到菜单或离开，对局已保存"};

constexpr text::Message kReplayHelp{
    "Enter shows the next move; back, play (on from here), menu and quit also work.",
    "按回车看下一手；也可以输入 后退、接着下、菜单 或 退出。"};

struct TableCommand {
  text::Message word;
  play::Reply (play::Controller::*run)();
};

constexpr std::array<TableCommand, 6> kTableCommands{{
    {{"undo", "悔棋"}, &play::Controller::undo},
    {{"back", "后退"}, &play::Controller::undo},
    {{"redo", "重做"}, &play::Controller::redo},
    {{"hint", "提示"}, &play::Controller::ask_for_hint},
    {{"swap", "换边"}, &play::Controller::swap_sides},
    {{"resign", "认输"}, &play::Controller::resign},
}};

constexpr std::array<std::pair<text::Message, play::ActionKind>, 3> kSwap2Words{{
    {{"black", "执黑"}, play::ActionKind::kTakeBlack},
    {{"white", "执白"}, play::ActionKind::kTakeWhite},
    {{"add", "再摆"}, play::ActionKind::kAddTwo},
}};

text::Message slip_message(Slip slip) {
  switch (slip) {
    case Slip::kEmpty:
      return {"The line is empty: type a row and a column, such as 2 3",
              "输入为空：请输入行号和列号，如 2 3"};
    case Slip::kLetters:
      return {"That is not a number, a point or a command: type 2 3, c2 or help",
              "这不是数字、点的名称或命令：请输入 2 3、c2 或 帮助"};
    case Slip::kHugeNumber:
      return {"That number is far too large for any board", "这个数字太大了，没有这么大的棋盘"};
    case Slip::kNotTwoNumbers: break;
  }
  return {"A move is two whole numbers, the row and then the column, such as 2 3",
          "请输入两个整数，先行后列，如 2 3"};
}

class Table {
 public:
  explicit Table(const Console& console) : console_(console), controller_(console.controller) {}

  Leave run() {
    while (true) {
      show_changes();
      if (controller_.is_thinking()) {
        console_.out.flush();
        controller_.update();
        continue;
      }
      const play::View view = controller_.view();
      if (view.game.is_over() && !view.replaying) return Leave::kToMenu;
      const auto line = console_.ask(prompt(view));
      if (!line || is_word(*line, kQuitWord) || line == "exit") return Leave::kProgram;
      if (is_word(*line, {"menu", "菜单"})) return Leave::kToMenu;
      obey(view, *line);
    }
  }

 private:
  [[nodiscard]] text::Language language() const { return console_.language; }

  void show_changes() {
    const play::View view = controller_.view();
    if (view.hint && std::exchange(wants_hint_, false)) {
      console_.print_hint(*view.hint);
    }
    if (std::exchange(shown_revision_, view.revision) == view.revision) return;
    show_board_and_notices(view.game);
    show_colours(view.game);
    if (view.game.is_over()) {
      show_result(view);
    } else if (view.game.stage() != play::Stage::kPlay && !view.thinking && !view.replaying) {
      console_.print(text::stage_text(language(), view.game));
    }
  }

  void show_board_and_notices(const play::Game& game) {
    const auto notices = controller_.take_notices();
    std::vector<Move> computers_moves;
    bool board_changed = notices.empty();
    std::vector<std::string> remarks;
    for (const play::Notice& notice : notices) {
      if (const auto* warning = std::get_if<play::NotSaved>(&notice)) {
        remarks.push_back(describe(language(), *warning));
        board_changed |= notices.size() == 1;
        continue;
      }
      const auto& acted = std::get<play::Acted>(notice);
      const play::Action& action = acted.action;
      remarks.push_back(describe(language(), game.setup(), acted));
      board_changed |= action.kind != play::ActionKind::kResign &&
                       action.kind != play::ActionKind::kRunOutOfTime;
      if (game.setup().is_computer(action.by) && action.move != kPass) {
        computers_moves.push_back(action.move);
      }
    }
    if (!computers_moves.empty()) console_.print(text::Message{"Computer's move", "电脑下棋"});
    if (board_changed) console_.out << board_lines(game);
    if (!game.rules().is_tictactoe()) {
      for (const Move move : computers_moves) {
        print_point({"The computer played row {row}, column {column} ({name})",
                     "电脑下在第 {row} 行第 {column} 列（{name}）"},
                    move);
      }
    }
    for (const std::string& remark : remarks) {
      if (!remark.empty()) console_.print(remark);
    }
  }

  /// The marks follow the players, so where colours matter they are spelt out.
  void show_colours(const play::Game& game) {
    const bool colours_matter =
        game.setup().opening == play::Opening::kSwap2 || game.rules().has_fouls(Side::kBlack);
    const play::Seat black = game.seat_of(Side::kBlack);
    if (!colours_matter || std::exchange(shown_black_, black) == black) return;
    console_.print({"Black is {black} and White is {white}", "黑棋是 {black}，白棋是 {white}"},
                   {{"black", mark_of(black)}, {"white", mark_of(other(black))}});
  }

  void show_result(const play::View& view) const {
    const play::Game& game = view.game;
    const Ending ending = game.position().outcome().ending;
    const bool is_obvious = ending == Ending::kLine || ending == Ending::kFullBoard;
    if (!is_obvious) console_.print(result_reason(language(), game));
    console_.print(result_headline(language(), game));
    if (!view.suggested_level) return;
    console_.print(
        {"{suggestion} Type: level {level}", "{suggestion}请输入：难度 {level}"},
        {{"suggestion", suggestion_text(language(), game.setup(), *view.suggested_level)},
         {"level", *view.suggested_level}});
  }

  void print_point(const text::Message& message, Point point) const {
    console_.print(message, {{"row", point.y + 1},
                             {"column", point.x + 1},
                             {"name", move_name(controller_.game().rules(), point)}});
  }

  [[nodiscard]] std::string prompt(const play::View& view) const {
    const play::Game& game = view.game;
    const play::Seat seat = game.to_act();
    const auto moves = std::ssize(game.position().moves());
    const auto ask = [&](const text::Message& message) {
      return say(language(), message,
                 {{"who", seat_name(language(), game.setup(), seat)},
                  {"mark", mark_of(game.seat_of(game.position().to_move()))},
                  {"move", moves},
                  {"moves", moves + view.moves_ahead}});
    };
    if (view.replaying) {
      return ask({"Move {move} of {moves} (Enter, back, play, menu): ",
                  "第 {move}/{moves} 手（回车、后退、接着下、菜单）："});
    }
    const std::string clock =
        game.setup().clock
            ? fmt::format("[{}] ", text::clock_text(game.setup(), view.clocks[index_of(seat)]))
            : "";
    if (game.stage() == play::Stage::kFirstChoice) {
      return clock + ask({"{who}: black, white or add? ", "{who}：执黑、执白还是再摆？"});
    }
    if (game.stage() == play::Stage::kSecondChoice) {
      return clock + ask({"{who}: black or white? ", "{who}：执黑还是执白？"});
    }
    if (game.setup().two_players) {
      return clock +
             ask({"{who} ({mark}), your move (row column): ", "{who}（{mark}）请落子（行 列）："});
    }
    return clock + ask({"Your move (row column): ", "请落子（行 列）："});
  }

  void obey(const play::View& view, std::string_view line) {
    if (is_word(line, kHelpWord) || line == "?") {
      return console_.print(view.replaying ? kReplayHelp : kTableHelp);
    }
    for (const auto& [word, run] : kTableCommands) {
      if (!is_word(line, word)) continue;
      wants_hint_ = run == &play::Controller::ask_for_hint;
      return explain((controller_.*run)());
    }
    if (view.replaying) return step_replay(view, line);
    for (const auto& [word, choice] : kSwap2Words) {
      if (is_word(line, word)) return explain(controller_.choose(choice));
    }
    if (is_choice(view.game.stage()))
      return explain(failure(play::Denial{play::Obstacle::kChoiceDue}));
    const auto typed = parse_point(view.game.rules(), line);
    if (!typed) return console_.print(slip_message(typed.error()));
    explain(controller_.place(typed->point), typed->name);
  }

  void step_replay(const play::View& view, std::string_view line) {
    if (is_word(line, {"play", "接着下"}) && !view.game.is_over()) return controller_.play_on();
    if (!line.empty()) return console_.print(kReplayHelp);
    if (!controller_.redo())
      console_.print(text::Message{"That was the last move", "已经是最后一手"});
  }

  void explain(const play::Reply& reply, std::string_view point = {}) const {
    if (!reply)
      console_.print(describe(language(), controller_.game().rules(), reply.error(), point));
  }

  const Console& console_;
  play::Controller& controller_;
  std::optional<std::uint64_t> shown_revision_;
  std::optional<play::Seat> shown_black_;
  bool wants_hint_ = false;
};

}  // namespace

Leave sit_at_table(const Console& console) {
  const Leave leave = Table(console).run();
  console.controller.pause();
  return leave;
}

}  // namespace inarow::console
