#include "base/checksummed_file.hpp"

#include <bit>

#include "base/random.hpp"

namespace inarow {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Number>
std::string_view bytes_of(const Number* numbers, std::size_t count = 1) {
  return {reinterpret_cast<const char*>(numbers), count * sizeof(Number)};
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  for (std::size_t start = 0; start < bytes.size(); start += sizeof sum) {
    std::uint64_t word = 0;
    bytes.copy(reinterpret_cast<char*>(&word), sizeof word, start);
    sum = scramble(sum ^ word);
  }
  return sum;
}

std::string write_checksummed(const BinaryFormat& format, std::span<const std::int16_t> numbers) {
  std::string bytes(format.kind);
  bytes.append(bytes_of(&format.version)).append(bytes_of(numbers.data(), numbers.size()));
  const std::uint64_t sum = checksum(bytes);
  return bytes.append(bytes_of(&sum));
}

Result<std::vector<std::int16_t>, BinaryFileError> read_checksummed(const BinaryFormat& format,
                                                                    std::string_view bytes) {
  if (!bytes.starts_with(format.kind)) return failure(BinaryFileError::kOtherKind);
  const std::size_t start = format.kind.size() + sizeof format.version;
  if (bytes.size() < start + sizeof(std::uint64_t)) return failure(BinaryFileError::kDamaged);
  if (!bytes.substr(format.kind.size()).starts_with(bytes_of(&format.version))) {
    return failure(BinaryFileError::kOtherVersion);
  }
  const auto covered = bytes.substr(0, bytes.size() - sizeof(std::uint64_t));
  const std::uint64_t sum = checksum(covered);
  if (!bytes.ends_with(bytes_of(&sum))) return failure(BinaryFileError::kDamaged);

  std::vector<std::int16_t> numbers((covered.size() - start) / 2);
  covered.copy(reinterpret_cast<char*>(numbers.data()), 2 * numbers.size(), start);
  return numbers;
}

}  // namespace inarow
