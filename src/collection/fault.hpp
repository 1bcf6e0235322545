#pragma once

#include <filesystem>
#include <system_error>

namespace inarow::collection {

/// Why a database cannot be used. The work that failed has changed nothing in it.
struct Fault {
  enum class Kind { kSystem, kDamaged, kNewer };

  Kind kind = Kind::kSystem;
  std::filesystem::path path;
  /// With kSystem.
  std::error_code error;
};

}  // namespace inarow::collection
