#include "records/collector.hpp"

#include "records/limits.hpp"

namespace inarow::records {

bool Collector::overflows(const Record& record) const {
  return items_ + record.item_count() > kMaxItems;
}

Result<void, Problem> Collector::add(Record record, const StatedRules& stated) {
  if (game_count() == kMaxGames) return failure(Problem{Cause::kTooManyGames});
  if (overflows(record)) return failure(Problem{Cause::kTooManyItems});
  const auto rules = choose_rules(choice_, stated);
  if (!rules) return failure(rules.error());
  record.set_rules(*rules, choice_.game || stated.rule);
  items_ += record.item_count();
  collection_.games.push_back(std::move(record));
  return {};
}

void Collector::warn(Problem warning) {
  constexpr std::size_t kMostWarnings = 10;
  if (collection_.warnings.size() < kMostWarnings) {
    collection_.warnings.push_back(std::move(warning));
  }
}

Result<Collection, Problem> Collector::finish() {
  if (collection_.games.empty()) return failure(Problem{Cause::kNoGame});
  return std::move(collection_);
}

}  // namespace inarow::records
