#pragma once

#include "collection/save_index.hpp"
#include "collection/sql.hpp"

namespace inarow::collection {

/// Brings the index up to date with the folder. Gives the names of the files that cannot be read,
/// the last changed first: they are not indexed, so that each check tries them again.
[[nodiscard]] std::vector<std::string> sync_saves(Database& database,
                                                  const std::filesystem::path& folder,
                                                  const SaveIndex::Reader& read, Check check);

}  // namespace inarow::collection
