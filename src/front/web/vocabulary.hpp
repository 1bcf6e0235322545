#pragma once

#include "front/web/fields.hpp"

namespace inarow::web {

/// By language: the page's labels, and the names of the rules and the levels.
[[nodiscard]] Json vocabulary_json();

}  // namespace inarow::web
