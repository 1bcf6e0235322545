#include "engine/eval/tables.hpp"

namespace inarow::embedded {
std::string_view fitted_tables();
}

namespace inarow::engine::eval {
namespace {
constexpr BinaryFormat kTablesFormat{"inarowTB", 1};
}  // namespace

View view_of(Rule rule, Side mover) {
  if (rule == Rule::kRenju) return mover == Side::kBlack ? View::kRenjuBlack : View::kRenjuWhite;
  return rule == Rule::kFreestyle ? View::kFreestyle : View::kExactFive;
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
  for (const Weights& view : tables.views) numbers.insert(numbers.end(), view.begin(), view.end());
  return write_checksummed(kTablesFormat, numbers);
}

Result<std::shared_ptr<const Tables>, BinaryFileError> read_tables(std::string_view bytes) {
  const auto numbers = read_checksummed(kTablesFormat, bytes);
  if (!numbers) return failure(numbers.error());
  if (numbers->size() != kViewCount * kWeightCount) return failure(BinaryFileError::kDamaged);
  auto tables = std::make_shared<Tables>();
  for (int view = 0; view < kViewCount; ++view) {
    std::copy_n(numbers->begin() + view * kWeightCount, kWeightCount, tables->views[view].begin());
  }
  return tables;
}

std::shared_ptr<const Tables> built_in_tables() {
  static const auto tables = read_tables(embedded::fitted_tables()).value();
  return tables;
}

}  // namespace inarow::engine::eval
