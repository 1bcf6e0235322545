#include "front/gomocup/settings.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"

namespace inarow::gomocup {
namespace {

using namespace std::chrono_literals;

/// From pairs such as "rule 4 max_node 10".
Settings settings_of(std::string_view pairs) {
  Settings settings;
  const auto words = split(pairs, " ");
  for (std::size_t i = 0; i < words.size(); i += 2) {
    EXPECT_TRUE(settings.set(words[i], words[i + 1])) << words[i];
  }
  return settings;
}

engine::Limits limits_of(std::string_view pairs) { return settings_of(pairs).limits(200, 0ms); }

TEST(Settings, ReadsEveryRuleThatManagersSend) {
  using enum Rule;
  for (const auto& [value, rule] : std::vector<std::pair<std::string, Rule>>{{"0", kFreestyle},
                                                                             {"1", kStandard},
                                                                             {"2", kFreestyle},
                                                                             {"3", kStandard},
                                                                             {"4", kRenju},
                                                                             {"5", kRenju},
                                                                             {"6", kRenju},
                                                                             {"8", kCaro},
                                                                             {"9", kCaroExact},
                                                                             {"11", kCaroExact}}) {
    EXPECT_EQ(settings_of("rule " + value).rule(), rule) << value;
  }
  Settings settings = settings_of("rule 4");
  EXPECT_FALSE(settings.set("rule", "16"));
  EXPECT_FALSE(settings.set("rule", "-1"));
  EXPECT_EQ(settings.rule(), kRenju);
}

TEST(Settings, ATurnLimitIsUsedInFullButForAReserve) {
  EXPECT_EQ(limits_of("timeout_turn 200").time, 188ms);
  EXPECT_EQ(limits_of("timeout_turn 200").usual_time, std::nullopt);
  EXPECT_EQ(settings_of("timeout_turn 200").limits(200, 30ms).time, 158ms);
  EXPECT_EQ(limits_of("timeout_turn 5000 timeout_match 0 time_left 0").time, 4940ms);
  EXPECT_EQ(limits_of("timeout_turn 200 timeout_match 0 time_left 200").time, 188ms);
  EXPECT_EQ(limits_of("timeout_turn 200 time_left 2147483647").time, 188ms);
  EXPECT_EQ(limits_of("timeout_turn 200 timeout_match 180000").usual_time, std::nullopt);
  EXPECT_EQ(limits_of("timeout_turn 0").time, 1ms);
}

TEST(Settings, AnAbsentLimitIsNeitherZeroNorEndless) {
  EXPECT_EQ(limits_of("timeout_match 0 max_node -1 max_depth 225").time, 2s);
  EXPECT_EQ(limits_of("max_node 5000000000").time, std::nullopt);
  EXPECT_EQ(limits_of("max_node 5000000000").nodes, 5'000'000'000U);
  EXPECT_EQ(limits_of("max_depth 6").depth, 6);
}

TEST(Settings, TheMatchClockLastsEvenIfEveryMoveTakesItsMost) {
  Settings settings = settings_of("timeout_turn 30000 timeout_match 180000");
  EXPECT_EQ(settings.limits(225, 0ms).usual_time, 17810ms);
  Milliseconds spent{0};
  for (int move = 0; move < 40; ++move) {
    const Milliseconds time = *settings.limits(225 - 2 * move, 0ms).time;
    settings.spend(time);
    spent += time;
  }
  EXPECT_LT(spent, 180s);
  settings.start_game();
  EXPECT_EQ(settings.limits(225, 0ms).usual_time, 17810ms);
  EXPECT_EQ(limits_of("timeout_turn 5000 timeout_match 9000 time_left -40").time, 1ms);
}

TEST(Settings, TimeLeftSentBeforeStartCounts) {
  Settings settings = settings_of("timeout_match 180000 time_left 1000");
  settings.start_game();
  EXPECT_LT(settings.limits(200, 0ms).time, 500ms);
}

TEST(Settings, TheTableAndThreadsFitTheMemoryLimit) {
  constexpr std::size_t kMB = 1 << 20;
  EXPECT_EQ(settings_of("max_memory 0").table_bytes(), 32 * kMB);
  EXPECT_EQ(settings_of("max_memory 134217728").table_bytes(), 109 * kMB);
  EXPECT_EQ(settings_of("timeout_turn 30000 max_memory 367001600").table_bytes(), 256 * kMB);
  EXPECT_EQ(settings_of("hash_size 1048576").table_bytes(), 1024 * kMB);
  EXPECT_EQ(settings_of("hash_size 1048576 max_memory 33554432").table_bytes(), 13 * kMB);
  EXPECT_EQ(settings_of("max_memory 1").table_bytes(), kMB / 4);
  EXPECT_EQ(limits_of("thread_num 1000").threads, 64);
  EXPECT_EQ(limits_of("thread_num 1000 max_memory 33554432").threads, 2);
}

}  // namespace
}  // namespace inarow::gomocup
