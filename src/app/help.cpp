#include "app/help.hpp"

#include <algorithm>

#include "app/options.hpp"
#include "base/utf8.hpp"

namespace inarow::app {
namespace {

using HelpRows = std::vector<std::pair<std::string, std::string_view>>;

std::string two_columns(const HelpRows& rows) {
  // A longer term has a line to itself, so that it does not push every meaning off the screen.
  constexpr int kWidestTerm = 48;
  int widest = 0;
  for (const auto& row : rows) {
    if (const int width = display_width(row.first); width <= kWidestTerm)
      widest = std::max(widest, width);
  }
  std::string table;
  for (const auto& [term, meaning] : rows) {
    const bool fits = display_width(term) <= widest;
    if (!fits) table.append("  ").append(term).append("\n");
    table.append("  ").append(pad_right(fits ? term : "", widest + 2)).append(meaning).append("\n");
  }
  return table;
}

std::string with_value(std::string_view name, std::string_view value) {
  return std::string(name).append(value.empty() ? "" : " ").append(value);
}

constexpr text::Message kPositionHelp =
    tr("\nPOSITION is a run of moves (h8i9j10, with a1 at the bottom left), a record file,\n"
       "or - for standard input.\n");

}  // namespace

std::string program_help(text::Language language, std::span<const Command> commands) {
  HelpRows rows;
  for (const Command& command : commands) {
    rows.emplace_back(with_value(command.name, command.operands), command.summary.in(language));
  }
  return say(
      language,
      tr("inarow: tic-tac-toe, gomoku and renju, against the computer or a friend\n\n"
         "Usage: inarow [COMMAND] [OPTIONS]    with no command, it plays\n\n"
         "Commands:\n{commands}{position}\n"
         "'inarow COMMAND --help' lists a command's options; --version prints the version.\n"),
      {{"commands", two_columns(rows)}, {"position", kPositionHelp.in(language)}});
}

std::string command_help(text::Language language, const Command& command) {
  auto options = command.options;
  options.push_back(kLangOption);
  HelpRows rows;
  for (const Option& option : options) {
    rows.emplace_back(with_value(option.name, option.value), option.help.in(language));
  }
  std::string examples;
  for (const auto example : command.examples) examples.append("  inarow ").append(example) += '\n';
  const bool takes_position = command.operands.find("POSITION") != std::string_view::npos;
  return say(language,
             tr("{summary}\n\nUsage: inarow {usage} [OPTIONS]\n{position}\n"
                "Options:\n{options}\nExamples:\n{examples}"),
             {{"summary", command.summary.in(language)},
              {"usage", with_value(command.name, command.operands)},
              {"position", takes_position ? kPositionHelp.in(language) : ""},
              {"options", two_columns(rows)},
              {"examples", examples}});
}

}  // namespace inarow::app
