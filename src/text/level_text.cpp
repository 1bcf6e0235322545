#include "text/level_text.hpp"

#include <algorithm>
#include <array>

#include "opponents/opponent.hpp"

namespace inarow::text {
namespace {

constexpr std::array<Message, opponents::top_level(RuleSet::tictactoe())> kTicTacToeLevelNames{{
    tr("level", "Carefree"),
    tr("level", "Watchful"),
    tr("level", "Keen"),
    tr("level", "Clever"),
    tr("level", "Perfect"),
}};

constexpr std::array<Message, opponents::top_level(RuleSet{})> kLadderLevelNames{{
    tr("level", "Newcomer"),
    tr("level", "Beginner"),
    tr("level", "Learner"),
    tr("level", "Casual"),
    tr("level", "Steady"),
    tr("level", "Skilled"),
    tr("level", "Sharp"),
    tr("level", "Strong"),
    tr("level", "Expert"),
    tr("level", "Full strength"),
}};

}  // namespace

std::string level_name(Language language, const RuleSet& rules, int level) {
  const int index = std::clamp(level, 1, opponents::top_level(rules)) - 1;
  return say(language,
             rules.is_tictactoe() ? kTicTacToeLevelNames[index] : kLadderLevelNames[index]);
}

}  // namespace inarow::text
