#pragma once

#include "collection/query.hpp"
#include "collection/sql.hpp"

namespace inarow::collection {

/// Call it within a transaction.
[[nodiscard]] Found search(Database& database, const Query& query);

}  // namespace inarow::collection
