#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "records/problem.hpp"

namespace inarow::records {

[[nodiscard]] bool looks_like_gzip(std::string_view bytes);
/// Unpacks gzip files, one or several end to end. Stops with kFileTooLarge past `limit` bytes.
[[nodiscard]] Result<std::string, Problem> gunzip(std::string_view bytes, std::size_t limit);

}  // namespace inarow::records
