#pragma once

#include <span>
#include <string>

#include "app/command.hpp"

namespace inarow::app {

[[nodiscard]] std::string program_help(text::Language language, std::span<const Command> commands);
[[nodiscard]] std::string command_help(text::Language language, const Command& command);

}  // namespace inarow::app
