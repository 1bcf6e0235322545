#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/invocation.hpp"

// Keeps an output option from destroying what its command reads.
namespace inarow::app {

struct InputFile {
  std::string path;
  /// What came through standard input or a pipe. Only its content can tell which file that was.
  std::optional<std::string> streamed;
};

/// Whether writing to `output` would replace `input`, under whatever name or link.
[[nodiscard]] bool would_replace(const std::string& output, const InputFile& input);

/// Throws the UsageError that says that the file of the `output` option is an input.
[[noreturn]] void refuse_to_replace_input(const Invocation& call, const Option& output);

/// Refuses an `output` option that names one of the `paths`, or the file of one of the `options`.
void protect_inputs(const Invocation& call, const Option& output,
                    std::initializer_list<Option> options, std::span<const std::string> paths = {});

}  // namespace inarow::app
