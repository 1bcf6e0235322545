#include "front/gomocup/settings.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "engine/engine.hpp"
#include "engine/time_manager.hpp"

namespace inarow::gomocup {
namespace {

constexpr int kExactFiveBit = 1;
constexpr int kContinuousBit = 2;
constexpr int kRenjuBit = 4;
constexpr int kCaroBit = 8;

constexpr Milliseconds kUnlimitedTime{2'147'483'647};
constexpr Milliseconds kTimeWhenNoLimitIsSet{2000};
/// Yixin-Board sends the number of points on the board for no limit.
constexpr int kDepthBeyondReach = 100;

constexpr std::int64_t kMegabyte = 1 << 20;
/// The program, its libraries and the engine without its table and threads, with a margin.
constexpr std::int64_t kFixedBytes = 16 * kMegabyte;
constexpr std::int64_t kThreadBytes = 3 * kMegabyte;
constexpr std::int64_t kSmallestTable = kMegabyte / 4;
constexpr std::int64_t kTableWithoutLimit = engine::Engine::kDefaultTableBytes;
constexpr std::int64_t kLargestUnaskedTable = 256 * kMegabyte;

/// What is left of `limit` after a reserve for stopping, the pipe and a busy machine.
Milliseconds less_reserve(Milliseconds limit) {
  return limit - std::min({Milliseconds(10) + limit / 100, limit / 2, Milliseconds(200)});
}

template <class Number>
std::optional<Number> if_positive(std::int64_t number) {
  return number > 0 ? std::optional(static_cast<Number>(number)) : std::nullopt;
}

}  // namespace

Settings::Settings(Rule rule, const engine::Limits& limits)
    : rule_bits_(rule_number(rule)),
      turn_time_(limits.time),
      nodes_(limits.nodes),
      threads_(limits.threads) {}

bool Settings::set(std::string_view key, std::string_view value) {
  const auto parsed = parse_number<std::int64_t>(value);
  const std::int64_t number = parsed.value_or(0);
  const Milliseconds time = std::clamp(Milliseconds(number), Milliseconds(0), kUnlimitedTime);
  const auto assign = [&](auto& setting, auto new_value, bool makes_sense = true) {
    if (parsed && makes_sense) setting = new_value;
    return parsed && makes_sense;
  };
  if (key == "rule") return assign(rule_bits_, number, number >= 0 && number < 2 * kCaroBit);
  if (key == "timeout_turn") return assign(turn_time_, time, number >= 0);
  if (key == "timeout_match") return assign(match_time_, time, number >= 0);
  if (key == "time_left") return assign(time_left_, time) && assign(time_left_is_fresh_, true);
  if (key == "time_increment") return assign(increment_, time, number >= 0);
  if (key == "max_node") return assign(nodes_, if_positive<std::uint64_t>(number));
  if (key == "max_depth") {
    return assign(depth_, if_positive<int>(number < kDepthBeyondReach ? number : 0));
  }
  if (key == "thread_num") {
    return assign(threads_, std::clamp<std::int64_t>(number, 1, engine::kMaxThreads));
  }
  if (key == "max_memory") return assign(memory_bytes_, if_positive<std::int64_t>(number));
  if (key == "hash_size") {
    const auto kilobytes = std::clamp<std::int64_t>(number, 0, 1 << kMostHashSizeBits);
    return assign(hash_bytes_, if_positive<std::int64_t>(kilobytes << 10));
  }
  if (key == "show_detail") return assign(detail_, std::clamp<std::int64_t>(number, 0, 3));
  return true;
}

void Settings::start_game() {
  // Yixin-Board sends `time_left` before START.
  if (!time_left_is_fresh_) time_left_.reset();
}

void Settings::spend(Milliseconds time) {
  time_left_ = match_time_left();
  if (time_left_) time_left_ = std::max(*time_left_ - time, Milliseconds(0)) + increment_;
  time_left_is_fresh_ = false;
}

Rule Settings::rule() const {
  // 2 is renju to Yixin-Board and a continuous game to every other manager.
  const bool is_yixin_renju = rule_bits_ == kContinuousBit && is_yixin_;
  if ((rule_bits_ & kRenjuBit) != 0 || is_yixin_renju) return Rule::kRenju;
  return rule_numbered(rule_bits_ & (kExactFiveBit | kCaroBit)).value();
}

std::optional<Milliseconds> Settings::match_time_left() const {
  if (match_time_ == Milliseconds(0)) return std::nullopt;
  const auto left = time_left_ ? time_left_ : match_time_;
  return left == kUnlimitedTime ? std::nullopt : left;
}

engine::Limits Settings::limits(int empty_points, Milliseconds elapsed) const {
  engine::Limits limits{
      .nodes = nodes_, .depth = depth_, .threads = threads(), .hurry_when_forced = true};
  const auto cap_time = [&](Milliseconds cap) {
    limits.time = std::min(limits.time.value_or(cap), cap);
  };
  if (turn_time_) cap_time(less_reserve(*turn_time_));
  if (const auto clock = match_time_left()) {
    limits = engine::with_clock(limits, {less_reserve(*clock), increment_}, empty_points);
  }
  if (!limits.time && !nodes_ && !depth_) cap_time(kTimeWhenNoLimitIsSet);
  // Without a match clock, a `time_left` can only be the time for this move.
  if (time_left_ > Milliseconds(0) && time_left_ < kUnlimitedTime) {
    cap_time(less_reserve(*time_left_));
  }
  for (auto* time : {&limits.time, &limits.usual_time}) {
    if (*time) *time = std::max(**time - elapsed, Milliseconds(1));
  }
  return limits;
}

int Settings::threads() const {
  if (!memory_bytes_) return threads_;
  // Threads may take half of the spare memory.
  const auto affordable = (*memory_bytes_ - kFixedBytes) / (2 * kThreadBytes);
  return static_cast<int>(std::clamp<std::int64_t>(affordable, 1, threads_));
}

std::size_t Settings::table_bytes() const {
  // This is an upper size: the engine takes no more than a search can fill.
  auto wanted = hash_bytes_.value_or(memory_bytes_ ? kLargestUnaskedTable : kTableWithoutLimit);
  if (memory_bytes_) {
    wanted = std::min(wanted, *memory_bytes_ - kFixedBytes - threads() * kThreadBytes);
  }
  return static_cast<std::size_t>(std::max(wanted, kSmallestTable));
}

}  // namespace inarow::gomocup
