#include "records/collector.hpp"

#include <utility>

#include "records/limits.hpp"

namespace inarow::records {

bool Collector::overflows(const Record& record) const {
  return items_ + record.item_count() > kMaxItems;
}

Result<void, Problem> Collector::add(Record record, const StatedRules& stated) {
  if (game_count() == kMaxGames) return failure(Problem{Cause::kTooManyGames});
  if (overflows(record)) return failure(Problem{Cause::kTooManyItems});
  const auto rules = choose_rules(choice_, stated);
  if (!rules) return add_unreadable(rules.error());
  record.set_rules(*rules, choice_.game || stated.rule);
  items_ += record.item_count();
  collection_.games.push_back(std::move(record));
  return {};
}

Result<void, Problem> Collector::add_unreadable(Problem fault) {
  if (is_past_limit(fault.cause)) return failure(std::move(fault));
  if (game_count() == kMaxGames) return failure(Problem{Cause::kTooManyGames});
  collection_.games.emplace_back();
  spoil_last_game(std::move(fault));
  return {};
}

void Collector::spoil_last_game(Problem fault) {
  collection_.unreadable.emplace(game_count() - 1, std::move(fault));
}

void Collector::warn_of_unknown_rule(std::string_view name) {
  if (name.empty() || choice_.game) return;
  warn({.cause = Cause::kUnknownRule, .game = game_count() + 1, .excerpt = excerpt_of(name)});
}

void Collector::warn(Problem warning) {
  constexpr std::size_t kMostWarnings = 10;
  if (collection_.warnings.size() < kMostWarnings) {
    collection_.warnings.push_back(std::move(warning));
  }
}

Collection Collector::take_batch() {
  items_ = 0;
  return std::exchange(collection_, {});
}

Result<Collection, Problem> Collector::finish() {
  if (collection_.games.empty()) return failure(Problem{Cause::kNoGame});
  if (collection_.unreadable.size() == game_count()) {
    Problem first = collection_.unreadable.begin()->second;
    first.game = game_count() > 1 ? 1 : 0;
    return failure(std::move(first));
  }
  if (game_count() == 1) {
    for (Problem& warning : collection_.warnings) warning.game = 0;
  }
  return std::move(collection_);
}

}  // namespace inarow::records
