#pragma once

#include "front/json/fields.hpp"
#include "session/session.hpp"

namespace inarow::json {

/// The games that reach the position on the board: those of the collection, or with the field `own`
/// the player's saves. docs/web-internals.md lists the filter's fields.
[[nodiscard]] Json explorer_json(const session::Session& session, const Fields& fields);
/// One of those games as SGF, by its `id` or `save`, and turned by `turn`.
[[nodiscard]] Response found_record(const session::Profile& profile, const Fields& fields);

}  // namespace inarow::json
