#include "app/program.hpp"

#include <algorithm>
#include <iostream>

#include "app/help.hpp"
#include "app/invocation.hpp"
#include "app/language.hpp"
#include "base/utf8.hpp"
#include "base/version.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"

namespace inarow::app {
namespace {

constexpr int kExitFailure = 1;
constexpr int kExitBadUsage = 2;

bool takes_value(std::span<const Command> commands, std::string_view name) {
  return name == "--lang" || std::ranges::any_of(commands, [name](const Command& command) {
           const auto option = std::ranges::find(command.options, name, &Option::name);
           return option != command.options.end() && !option->value.empty();
         });
}

/// Removes and returns the first argument that is neither an option nor an option's value.
std::optional<std::string> take_first_word(std::span<const Command> commands,
                                           std::vector<std::string>& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i].starts_with('-')) {
      std::string word = std::move(arguments[i]);
      arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(i));
      return word;
    }
    if (takes_value(commands, arguments[i])) ++i;
  }
  return std::nullopt;
}

int dispatch(std::vector<std::string>& arguments, text::Language language) {
  if (std::erase(arguments, "--version") > 0) {
    std::cout << "inarow " << version() << '\n';
    return 0;
  }
  const auto commands = all_commands();
  bool wants_help = std::erase(arguments, "--help") + std::erase(arguments, "-h") > 0;
  auto name = take_first_word(commands, arguments);
  if (name == "help") {
    wants_help = true;
    name = take_first_word(commands, arguments);
  }
  if (wants_help && !name) {
    std::cout << program_help(language, commands);
    return 0;
  }
  const auto command = std::ranges::find(commands, name.value_or("play"), &Command::name);
  if (command == commands.end()) {
    throw UsageError(say(language, tr("unknown command '{name}'; see 'inarow --help'"),
                         {{"name", printable(name.value_or(""))}}));
  }
  if (command->run == nullptr) throw UsageError(say(language, command->summary));
  if (!wants_help) return command->run(Invocation(*command, arguments, language));
  std::cout << command_help(language, *command);
  return 0;
}

int complain(std::string_view cause, int status) {
  std::cerr << "inarow: " << cause << '\n';
  return status;
}

}  // namespace

int run_program(std::vector<std::string> arguments) {
  os::survive_file_size_limit();
  os::remove_leftovers(os::config_folder());
  os::remove_leftovers(os::data_folder());
  os::remove_leftovers(os::data_folder() / "games");
  const auto language = choose_language(arguments);
  try {
    const int status = dispatch(arguments, language);
    if (std::cout.flush()) return status;
    return complain(say(language, kOutputFailed), kExitFailure);
  } catch (const UsageError& error) {
    return complain(error.what(), kExitBadUsage);
  } catch (const std::bad_alloc&) {
    return complain(say(language, tr("out of memory")), kExitFailure);
  } catch (const std::exception& error) {
    return complain(error.what(), kExitFailure);
  }
}

}  // namespace inarow::app
