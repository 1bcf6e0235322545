#pragma once

#include "front/web/session.hpp"

namespace inarow::web {

/// All that the page shows; web/types.d.ts describes it.
[[nodiscard]] Json state_json(const Session& session);

}  // namespace inarow::web
