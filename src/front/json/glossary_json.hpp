#pragma once

#include "front/json/fields.hpp"
#include "text/language.hpp"

namespace inarow::json {

/// The rules in brief, and the terms with their diagrams.
[[nodiscard]] Json glossary_json(text::Language language);
/// Each of the remarks in pieces, of which those that are terms name theirs.
[[nodiscard]] Json linked_json(text::Language language, const Json& remarks);

}  // namespace inarow::json
