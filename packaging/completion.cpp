#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options.hpp"
#include "base/strings.hpp"
#include "describe.hpp"

namespace inarow::packaging {
namespace {

/// The words that an option takes, with spaces between, if they are few.
std::string choices_of(const app::Option& option) {
  if (option.name == app::kGameOption.name) return "tictactoe gomoku standard renju caro";
  if (option.value.empty() || option.value != ascii_lower(option.value)) return "";
  return fmt::format("{}", fmt::join(split(option.value, "|"), " "));
}

bool takes_file(const app::Option& option) { return option.value == "FILE"; }

/// English help, to stand between single quotes and in zsh's brackets.
std::string hint_of(const text::Message& help) {
  std::string hint(help.in(text::Language::kEnglish));
  std::erase_if(hint,
                [](char c) { return std::string_view("'[]\\").find(c) != std::string::npos; });
  return hint;
}

std::string names_of(Commands commands, std::string_view between) {
  std::vector<std::string_view> names;
  for (const app::Command& command : commands) names.push_back(command.name);
  return fmt::format("{}", fmt::join(names, between));
}

}  // namespace

std::string bash_completion(Commands commands) {
  std::string options;
  std::string values;
  for (const app::Command& command : commands) {
    options += fmt::format("    {}) words='--help", command.name);
    for (const app::Option& option : command.options) {
      options += fmt::format(" {}", option.name);
      if (option.value.empty()) continue;
      values += fmt::format(
          "    {}:{}) {} ;;\n", command.name, option.name,
          takes_file(option) ? "compopt -o default; return" : "words='" + choices_of(option) + "'");
    }
    options += "' ;;\n";
  }
  return fmt::format(R"script(_inarow() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} command='' word words=''
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {alternatives}) command=$word && break ;; esac
  done
  case ${{command:-play}}:${{COMP_WORDS[COMP_CWORD-1]}} in
{values}    *) if [[ $current == -* ]]; then
    case ${{command:-play}} in
{options}    esac
    elif [[ -z $command ]]; then words='{names}'
    else compopt -o default; return
    fi ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -F _inarow inarow
)script",
                     fmt::arg("alternatives", names_of(commands, "|")),
                     fmt::arg("names", names_of(commands, " ")), fmt::arg("values", values),
                     fmt::arg("options", options));
}

std::string zsh_completion(Commands commands) {
  std::string summaries;
  std::string cases;
  for (const app::Command& command : commands) {
    summaries += fmt::format("  '{}:{}'\n", command.name, hint_of(command.summary));
    cases += fmt::format("  {}) _arguments --help '*:file:_files'", command.name);
    for (const app::Option& option : command.options) {
      const std::string action = takes_file(option) ? "_files" : "(" + choices_of(option) + ")";
      cases += fmt::format(" \\\n    '{}[{}]{}'", option.name, hint_of(option.help),
                           option.value.empty() ? "" : ":value:" + action);
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef inarow
local name=play
local -a summaries=(
{})
if [[ $words[2] != -* ]]; then
  if ((CURRENT == 2)); then _describe command summaries; return; fi
  name=$words[2]
  shift words
  ((CURRENT--))
fi
case $name in
{}esac
)",
                     summaries, cases);
}

std::string fish_completion(Commands commands) {
  std::string script;
  const std::string no_command = "not __fish_seen_subcommand_from " + names_of(commands, " ");
  for (const app::Command& command : commands) {
    script += fmt::format("complete -c inarow -f -n '{}' -a {} -d '{}'\n", no_command, command.name,
                          hint_of(command.summary));
    const auto applies = fmt::format("__fish_seen_subcommand_from {}{}", command.name,
                                     command.name == "play" ? "; or " + no_command : "");
    for (const app::Option& option : command.options) {
      const std::string value = takes_file(option) ? " -r" : " -x -a '" + choices_of(option) + "'";
      script += fmt::format("complete -c inarow -n '{}' -l {}{} -d '{}'\n", applies,
                            option.name.substr(2), option.value.empty() ? "" : value,
                            hint_of(option.help));
    }
  }
  return script;
}

}  // namespace inarow::packaging
