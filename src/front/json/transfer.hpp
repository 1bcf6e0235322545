#pragma once

#include "front/json/fields.hpp"
#include "session/session.hpp"

// Records on their way in and out.
namespace inarow::json {

/// The fields `game`, `size`, `k`, `charset`, `from` and `no_i` override what a record says.
[[nodiscard]] records::ReadOptions read_options(const Fields& fields);
/// Takes those fields, and `pick`, which names one of its games.
void import_record(session::Session& session, std::string bytes, const Fields& fields);
/// What is on the board, as the field `format` asks: `sgf`, `svg` or `pos`.
[[nodiscard]] Response export_record(const session::Session& session, const Fields& fields);
/// What follows the page's address in a link to the board.
[[nodiscard]] Response link_to_board(const session::Session& session);
/// Throws a RequestError if there is no board.
[[nodiscard]] Position position_on_board(const session::Session& session);

[[nodiscard]] Response export_backup(const session::Profile& profile);
/// Gives a sentence that tells what it did.
[[nodiscard]] std::string import_backup(session::Profile& profile, std::string_view bytes);

}  // namespace inarow::json
