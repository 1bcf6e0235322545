#pragma once

#include "front/web/http.hpp"

namespace inarow::web {

/// Rejects a request that another site may have made the browser send.
void check_sender(const Request& request);
/// Rejects a body of any other type. A form on another site cannot send the ones we ask for.
void check_body_type(const Request& request, std::string_view type);

}  // namespace inarow::web
