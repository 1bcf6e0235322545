#include "text/level_text.hpp"

#include <algorithm>
#include <array>

#include "opponents/opponent.hpp"

namespace inarow::text {
namespace {

constexpr std::array<Message, opponents::top_level(RuleSet::tictactoe())> kTicTacToeLevelNames{{
    {"Carefree", "随性"},
    {"Watchful", "警觉"},
    {"Keen", "敏锐"},
    {"Clever", "机灵"},
    {"Perfect", "完美"},
}};

constexpr std::array<Message, opponents::top_level(RuleSet{})> kLadderLevelNames{{
    {"Newcomer", "启蒙"},
    {"Beginner", "入门"},
    {"Learner", "初学"},
    {"Casual", "休闲"},
    {"Steady", "稳健"},
    {"Skilled", "熟练"},
    {"Sharp", "敏锐"},
    {"Strong", "高手"},
    {"Expert", "专家"},
    {"Full strength", "全力"},
}};

}  // namespace

std::string level_name(Language language, const RuleSet& rules, int level) {
  const int index = std::clamp(level, 1, opponents::top_level(rules)) - 1;
  return say(language,
             rules.is_tictactoe() ? kTicTacToeLevelNames[index] : kLadderLevelNames[index]);
}

}  // namespace inarow::text
