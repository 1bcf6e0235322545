#include "engine/eval/tables.hpp"

namespace inarow::embedded {
std::string_view fitted_tables();
}

namespace inarow::engine::eval {
namespace {
constexpr BinaryFormat kTablesFormat{"inarowTB", 2};
constexpr BinaryFormat kFirstTablesFormat{"inarowTB", 1};
}  // namespace

Perspective perspective_of(Rule rule, Side mover) {
  if (rule == Rule::kRenju)
    return mover == Side::kBlack ? Perspective::kRenjuBlack : Perspective::kRenjuWhite;
  if (rule == Rule::kFreestyle) return Perspective::kFreestyle;
  return rule == Rule::kStandard ? Perspective::kExactFive : Perspective::kCaro;
}

std::unique_ptr<five::CodeValues> Tables::code_values(Rule rule) const {
  auto values = std::make_unique<five::CodeValues>();
  for (const Side side : kSides) {
    const Weights& moving = of(rule, side);
    const Weights& waiting = of(rule, opponent(side));
    for (int code = 0; code < five::kCodeCount; ++code) {
      (*values)[index_of(side)][code] = {moving[kMoverCodes.start + code],
                                         waiting[kOpponentCodes.start + code]};
    }
  }
  return values;
}

std::string write_tables(const Tables& tables) {
  std::vector<std::int16_t> numbers;
  for (const Weights& perspective : tables.perspectives)
    numbers.insert(numbers.end(), perspective.begin(), perspective.end());
  return write_checksummed(kTablesFormat, numbers);
}

Result<std::shared_ptr<const Tables>, BinaryFileError> read_tables(std::string_view bytes) {
  auto numbers = read_checksummed(kTablesFormat, bytes);
  const bool is_old = !numbers && numbers.error() == BinaryFileError::kOtherVersion;
  if (is_old) numbers = read_checksummed(kFirstTablesFormat, bytes);
  if (!numbers) return failure(numbers.error());
  const int count = is_old ? kOldPerspectiveCount : kPerspectiveCount;
  if (std::ssize(*numbers) != count * kWeightCount) return failure(BinaryFileError::kDamaged);
  auto tables = std::make_shared<Tables>();
  for (int perspective = 0; perspective < kPerspectiveCount; ++perspective) {
    std::copy_n(numbers->begin() + stored_perspective(perspective, count) * kWeightCount,
                kWeightCount, tables->perspectives[perspective].begin());
  }
  return tables;
}

std::shared_ptr<const Tables> built_in_tables() {
  static const auto tables = read_tables(embedded::fitted_tables()).value();
  return tables;
}

}  // namespace inarow::engine::eval
