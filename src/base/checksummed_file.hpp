#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// A binary file of 16-bit numbers that states its kind and version and shows any damage:
// an 8-byte kind, a 16-bit version, the numbers, and a 64-bit checksum of all before it.
// Everything is little-endian.
namespace inarow {

struct BinaryFormat {
  std::string_view kind;
  std::int16_t version;
};

enum class BinaryFileError { kOtherKind, kOtherVersion, kOtherShape, kDamaged };

/// The same on every platform and in every release.
[[nodiscard]] std::uint64_t checksum(std::string_view bytes);

[[nodiscard]] std::string write_checksummed(const BinaryFormat& format,
                                            std::span<const std::int16_t> numbers);
[[nodiscard]] Result<std::vector<std::int16_t>, BinaryFileError> read_checksummed(
    const BinaryFormat& format, std::string_view bytes);

}  // namespace inarow
