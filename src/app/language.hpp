#pragma once

#include <span>
#include <string>

#include "text/message.hpp"

namespace inarow::app {

/// By --lang, else the saved choice, else the locale's name, else English.
[[nodiscard]] text::Language choose_language(std::span<const std::string> arguments);

}  // namespace inarow::app
