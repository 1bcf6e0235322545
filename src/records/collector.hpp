#pragma once

#include <optional>

#include "records/read.hpp"

namespace inarow::records {

/// Gathers what a reader finds, and keeps it within the limits. Only a limit fails the whole file.
class Collector {
 public:
  explicit Collector(const RuleChoice& choice) : choice_(choice) {}

  [[nodiscard]] const RuleChoice& choice() const { return choice_; }
  [[nodiscard]] std::size_t game_count() const { return collection_.games.size(); }
  /// Whether `record`, on top of the games already added, is past the limit on items.
  [[nodiscard]] bool overflows(const Record& record) const;

  /// Adds a game under the rules that the user's choice and its own statement come to.
  [[nodiscard]] Result<void, Problem> add(Record record, const StatedRules& stated);
  /// Keeps the place of a game that cannot be read, so that the next ones keep their numbers.
  [[nodiscard]] Result<void, Problem> add_unreadable(Problem fault);
  /// For a fault in the last game that shows only after it, unless it has one already.
  void spoil_last_game(Problem fault);
  /// Only the first few warnings are kept.
  void warn(Problem warning);
  /// Warns, unless the user has named the rule, that the game about to be added names a strange
  /// one.
  void warn_of_unknown_rule(std::string_view name);
  /// Fails with the first fault if no game could be read.
  [[nodiscard]] Result<Collection, Problem> finish();
  /// What has been gathered, readable or not. Gathering then begins anew.
  [[nodiscard]] Collection take_batch();

 private:
  RuleChoice choice_;
  Collection collection_;
  std::size_t items_ = 0;
};

}  // namespace inarow::records
