#pragma once

#include <string>

#include "play/setup.hpp"
#include "text/message.hpp"

// Words for setting up a game. None ends with a full stop.
namespace inarow::text {

/// "Level" or "Line length".
[[nodiscard]] std::string field_name(Language language, play::SetupField field);
/// What the field takes, such as "a whole number from 1 to 10". Empty if its value is of the right
/// kind, and only does not fit the others.
[[nodiscard]] std::string expected_values(Language language, const play::SetupError& error);
/// `label` is what the front end calls the field, if not its field_name.
[[nodiscard]] std::string describe(Language language, const play::SetupError& error,
                                   std::string_view label = {});
/// "'Level' must be a whole number from 1 to 10".
[[nodiscard]] std::string bad_value_text(Language language, std::string_view label,
                                         std::string_view expected);
[[nodiscard]] std::string whole_number_text(Language language, int low, int high);

}  // namespace inarow::text
