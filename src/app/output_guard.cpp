#include "app/output_guard.hpp"

#include <filesystem>

#include "base/utf8.hpp"
#include "os/files.hpp"

namespace inarow::app {

bool would_replace(const std::string& output, const InputFile& input) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::exists(output, error)) {
    // Two outputs of one command can name a file that neither has made yet.
    const auto place = [&](const std::string& path) {
      return fs::weakly_canonical(fs::absolute(path, error), error);
    };
    return !input.streamed && place(output) == place(input.path) && !error;
  }
  if (!fs::is_regular_file(output, error)) return false;
  if (!input.streamed) return fs::equivalent(output, input.path, error);
  const auto content = os::read_file(output, input.streamed->size());
  return content && *content == *input.streamed;
}

void refuse_to_replace_input(const Invocation& call, const Option& output) {
  throw UsageError(call.say(
      tr("{option} would overwrite {file}, which this command also uses; name another file"),
      {{"option", output.name}, {"file", printable(call.value(output).value_or(""))}}));
}

void protect_inputs(const Invocation& call, const Option& output,
                    std::initializer_list<Option> options, std::span<const std::string> paths) {
  const auto file = call.value(output);
  if (!file) return;
  const auto protect = [&](const std::string& path) {
    if (would_replace(*file, {path})) refuse_to_replace_input(call, output);
  };
  for (const std::string& path : paths) protect(path);
  for (const Option& option : options) {
    if (const auto path = call.value(option)) protect(*path);
  }
}

}  // namespace inarow::app
