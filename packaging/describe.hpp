#pragma once

#include <span>
#include <string>

#include "app/command.hpp"

namespace inarow::packaging {

using Commands = std::span<const app::Command>;

[[nodiscard]] std::string man_page(Commands commands, text::Language language);
[[nodiscard]] std::string bash_completion(Commands commands);
[[nodiscard]] std::string zsh_completion(Commands commands);
[[nodiscard]] std::string fish_completion(Commands commands);

}  // namespace inarow::packaging
