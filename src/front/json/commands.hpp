#pragma once

#include "front/json/fields.hpp"
#include "session/session.hpp"

namespace inarow::json {

/// Does what the field `command` names, or throws a RequestError.
void run_command(session::Session& session, const Fields& fields);
/// Throws the RequestError that stands for the session's error.
[[noreturn]] void reject(const session::Session& session, const session::Error& error,
                         std::string_view point = {});
/// The state's `commands`.
[[nodiscard]] Json offers_json(const session::Offers& offers);

}  // namespace inarow::json
