#pragma once

#include "front/json/fields.hpp"

namespace inarow::json {

/// By language: the page's labels, and the names of the rules and the levels.
[[nodiscard]] Json vocabulary_json();

}  // namespace inarow::json
