#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/analysis.hpp"
#include "rules/rule_set.hpp"

namespace inarow::gomocup {

/// What the manager has said with INFO, and what follows from it for a search.
/// It outlives START, which some managers send before every move.
class Settings {
 public:
  /// The largest `hash_size` is 2 to this power.
  static constexpr int kMostHashSizeBits = 22;

  /// `rule` and `limits` hold until INFO changes them.
  explicit Settings(Rule rule = Rule::kFreestyle, const engine::Limits& limits = {});

  /// False, with nothing changed, if the value makes no sense. Unknown keys are fine.
  [[nodiscard]] bool set(std::string_view key, std::string_view value);
  void note_yixin_command() { is_yixin_ = true; }
  /// These two keep the match clock for a manager that does not send `time_left`.
  void start_game();
  void spend(Milliseconds time);

  [[nodiscard]] bool is_yixin() const { return is_yixin_; }
  [[nodiscard]] bool shows_detail() const { return detail_ > 0; }
  /// The first Yixin-Board asks for detail 1, and would take an INFO line for a move.
  [[nodiscard]] bool shows_win_rates() const { return detail_ > 1; }
  /// Whether the same commands should give the same moves.
  [[nodiscard]] bool is_repeatable() const { return (nodes_ || depth_) && threads() == 1; }
  [[nodiscard]] Rule rule() const;
  /// For a move that was asked for `elapsed` ago.
  [[nodiscard]] engine::Limits limits(int empty_points, Milliseconds elapsed) const;
  [[nodiscard]] std::size_t table_bytes() const;

 private:
  [[nodiscard]] int threads() const;
  [[nodiscard]] std::optional<Milliseconds> match_time_left() const;

  int rule_bits_;
  bool is_yixin_ = false;
  int detail_ = 0;

  std::optional<Milliseconds> turn_time_;
  /// Zero for no limit.
  std::optional<Milliseconds> match_time_;
  std::optional<Milliseconds> time_left_;
  /// Whether `time_left_` came from the manager since our last move.
  bool time_left_is_fresh_ = false;
  Milliseconds increment_{0};

  std::optional<std::uint64_t> nodes_;
  std::optional<int> depth_;
  int threads_;
  std::optional<std::int64_t> memory_bytes_;
  std::optional<std::int64_t> hash_bytes_;
};

}  // namespace inarow::gomocup
