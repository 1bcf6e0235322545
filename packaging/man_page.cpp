#include <fmt/format.h>

#include "base/version.hpp"
#include "describe.hpp"

namespace inarow::packaging {
namespace {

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
  std::string page = fmt::format(".TH INAROW 6 \"\" \"inarow {}\"\n", version());
  const auto add = [&](std::string_view markup, const text::Message& words) {
    page.append(markup).append(literal(words.in(language))).append("\n");
  };
  add(".SH ", tr("man page", "NAME"));
  add("inarow, pbrain\\-inarow \\- ",
      tr("tic-tac-toe, gomoku and renju against the computer or a friend"));
  add(".SH ", tr("man page", "SYNOPSIS"));
  add(".B inarow\n", tr("[COMMAND] [OPTIONS]"));
  page += ".br\n.B pbrain\\-inarow\n";
  add(".SH ", tr("man page", "DESCRIPTION"));
  add("", tr("With no command, inarow starts the full-screen game."));
  add("", tr("pbrain-inarow is its engine alone, for managers that speak the Gomocup protocol."));
  add(".PP\n", tr("POSITION is a run of moves (h8i9j10, with a1 at the bottom left), a record "
                  "file, or - for standard input."));
  add(".SH ", tr("man page", "COMMANDS"));
  for (const app::Command& command : commands) {
    page += ".SS inarow " + literal(command.name) + " " + literal(command.operands) + "\n" +
            literal(command.summary.in(language)) + "\n";
    for (const app::Option& option : command.options) {
      page += ".TP\n\\fB" + literal(option.name) + "\\fR " + literal(option.value) + "\n" +
              literal(option.help.in(language)) + "\n";
    }
    page += ".PP\n.EX\n";
    for (const auto example : command.examples) page += "inarow " + literal(example) + "\n";
    page += ".EE\n";
  }
  add(".SH ", tr("man page", "FILES"));
  add(".TP\n$XDG_DATA_HOME/inarow\n",
      tr("Saved games, reviews and puzzle progress; by default under ~/.local/share."));
  add(".TP\n$XDG_CONFIG_HOME/inarow\n", tr("Settings; by default under ~/.config."));
  add(".SH ", tr("man page", "EXIT STATUS"));
  add("", tr("0 when done, 2 for bad usage or input, and 1 for any other failure."));
  add(".SH ", tr("man page", "SEE ALSO"));
  add("", tr("The manual, installed in share/doc/inarow."));
  return page;
}

}  // namespace inarow::packaging
