#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "base/result.hpp"

namespace inarow::os {

/// Fails with `file_too_large` past `limit` bytes, before reading where the size is known.
[[nodiscard]] Result<std::string, std::error_code> read_file(const std::filesystem::path& path,
                                                             std::size_t limit);
[[nodiscard]] Result<std::string, std::error_code> read_standard_input(std::size_t limit);

/// Writes the whole file or leaves the old one untouched, even if the process is killed.
/// Creates the folders above it.
[[nodiscard]] Result<void, std::error_code> replace_file(const std::filesystem::path& path,
                                                         std::string_view content);

}  // namespace inarow::os
