#include <iostream>
#include <map>

#include "app/options.hpp"
#include "describe.hpp"
#include "os/files.hpp"

int main(int argc, char** argv) {
  using namespace inarow;
  auto commands = app::all_commands();
  for (app::Command& command : commands) command.options.push_back(app::kLangOption);
  std::map<std::string, std::string> kinds{{"bash", packaging::bash_completion(commands)},
                                           {"zsh", packaging::zsh_completion(commands)},
                                           {"fish", packaging::fish_completion(commands)}};
  for (const text::Language language : text::all_languages()) {
    kinds["man-" + std::string(language_code(language))] = packaging::man_page(commands, language);
  }
  if (argc != 3 || !kinds.contains(argv[1])) {
    std::cerr << "usage: describe-commands man-LANGUAGE|bash|zsh|fish FILE\n";
    return 2;
  }
  const auto written = os::replace_file(argv[2], kinds.at(argv[1]));
  if (!written) std::cerr << argv[2] << ": " << written.error().message() << '\n';
  return written ? 0 : 1;
}
