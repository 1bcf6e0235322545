#include "app/engine_program.hpp"

#include <filesystem>

#include "base/utf8.hpp"
#include "os/child_process.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "text/system_text.hpp"

namespace inarow::app {

std::vector<std::string> read_engine_command(const Invocation& call, const std::string& line) {
  std::error_code ignored;
  const bool is_file = std::filesystem::is_regular_file(line, ignored);
  auto words = is_file ? std::vector{std::filesystem::absolute(line).string()}
                       : os::split_command_line(line);
  if (!words.empty()) return words;
  throw UsageError(call.say(tr("the player '{line}' is empty or has an open quote"),
                            {{"line", printable(line)}}));
}

void require_runnable(const Invocation& call, const std::vector<std::string>& command,
                      const text::Message& refusal) {
  const auto trial = os::ChildProcess::start(command);
  if (trial) return;
  throw UsageError(call.say(refusal, {{"program", printable(command[0])},
                                      {"cause", text::describe(call.language(), trial.error())}}));
}

std::string prepare_engine_folder(const Invocation& call) {
  const std::filesystem::path folder = os::data_folder() / "engines";
  std::string name = folder.string();
  std::error_code error;
  if (!std::filesystem::is_directory(folder, error)) {
    // Writing a file makes the folders above it private, as the user's data must be.
    const auto made = os::replace_file(folder / ".keep", "");
    error = made ? std::error_code{} : made.error();
  }
  // The name has to fit on one line of the protocol.
  if (name != printable(name)) error = std::make_error_code(std::errc::invalid_argument);
  if (!error) return name;
  call.warn(
      call.say(tr("engines get no INFO folder, as {folder} cannot be used: {cause}"),
               {{"folder", printable(name)}, {"cause", text::describe(call.language(), error)}}));
  return {};
}

}  // namespace inarow::app
