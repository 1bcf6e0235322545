#include "base/version.hpp"
#include "describe.hpp"

namespace inarow::packaging {
namespace {

constexpr text::Message kManPage{
    R"(.TH INAROW 6 "" "inarow {version}"
.SH NAME
inarow, pbrain\-inarow \- tic-tac-toe, gomoku and renju against the computer or a friend
.SH SYNOPSIS
.B inarow
[COMMAND] [OPTIONS]
.br
.B pbrain\-inarow
.SH DESCRIPTION
With no command, inarow starts the full-screen game.
pbrain\-inarow is its engine alone, for managers that speak the Gomocup protocol.
.PP
POSITION is a run of moves (h8i9j10, with a1 at the bottom left), a record file,
or \- for standard input.
.SH COMMANDS
{commands}.SH FILES
.TP
$XDG_DATA_HOME/inarow
Saved games, reviews and puzzle progress; by default under ~/.local/share.
.TP
$XDG_CONFIG_HOME/inarow
Settings; by default under ~/.config.
.SH EXIT STATUS
0 when done, 2 for bad usage or input, and 1 for any other failure.
.SH SEE ALSO
The manual, installed in share/doc/inarow.
)",
    R"(.TH INAROW 6 "" "inarow {version}"
.SH 名称
inarow, pbrain\-inarow \- 井字棋、五子棋和连珠，可与电脑或朋友对弈
.SH 用法
.B inarow
[命令] [选项]
.br
.B pbrain\-inarow
.SH 说明
不写命令时，inarow 直接进入全屏游戏。
pbrain\-inarow 是单独的引擎，供使用 Gomocup 协议的对局管理程序调用。
.PP
POSITION 可以是一串着法（如 h8i9j10，a1 在左下角）、棋谱文件，
或表示标准输入的 \-。
.SH 命令
{commands}.SH 文件
.TP
$XDG_DATA_HOME/inarow
保存的对局、复盘和练习进度；默认在 ~/.local/share 下。
.TP
$XDG_CONFIG_HOME/inarow
设置；默认在 ~/.config 下。
.SH 退出状态
完成为 0，用法或输入有误为 2，其他失败为 1。
.SH 参见
安装在 share/doc/inarow 的手册。
)"};

/// Text that troff shows as it is, even at the start of a line.
std::string literal(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return escaped;
}

}  // namespace

std::string man_page(Commands commands, text::Language language) {
  std::string sections;
  for (const app::Command& command : commands) {
    sections += ".SS inarow " + literal(command.name) + " " + literal(command.operands) + "\n" +
                literal(command.summary.in(language)) + "\n";
    for (const app::Option& option : command.options) {
      sections += ".TP\n\\fB" + literal(option.name) + "\\fR " + literal(option.value) + "\n" +
                  literal(option.help.in(language)) + "\n";
    }
    sections += ".PP\n.EX\n";
    for (const auto example : command.examples) sections += "inarow " + literal(example) + "\n";
    sections += ".EE\n";
  }
  return say(language, kManPage, {{"version", version()}, {"commands", sections}});
}

}  // namespace inarow::packaging
