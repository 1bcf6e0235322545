#pragma once

#include "front/web/session.hpp"

namespace inarow::web {

/// What is on the board, as the field `format` asks: `sgf`, `svg` or `pos`.
[[nodiscard]] Response download(const Session& session, const Fields& fields);

}  // namespace inarow::web
