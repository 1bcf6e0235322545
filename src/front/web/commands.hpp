#pragma once

#include "front/web/fields.hpp"
#include "front/web/session.hpp"

namespace inarow::web {

/// Does what the field `command` names, or throws a Rejection; docs/web.md lists the commands.
void run_command(Session& session, const Fields& fields);

}  // namespace inarow::web
