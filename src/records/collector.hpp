#pragma once

#include <optional>

#include "records/read.hpp"

namespace inarow::records {

/// Gathers what a reader finds, and keeps it within the limits.
class Collector {
 public:
  explicit Collector(const RuleChoice& choice) : choice_(choice) {}

  [[nodiscard]] const RuleChoice& choice() const { return choice_; }
  [[nodiscard]] std::size_t game_count() const { return collection_.games.size(); }
  /// Whether `record`, on top of the games already added, is past the limit on items.
  [[nodiscard]] bool overflows(const Record& record) const;

  /// Adds a game under the rules that the user's choice and its own statement come to.
  [[nodiscard]] Result<void, Problem> add(Record record, const StatedRules& stated);
  /// Only the first few warnings are kept.
  void warn(Problem warning);
  [[nodiscard]] Result<Collection, Problem> finish();

 private:
  RuleChoice choice_;
  Collection collection_;
  std::size_t items_ = 0;
};

}  // namespace inarow::records
